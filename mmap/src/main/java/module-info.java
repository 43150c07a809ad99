import org.jspecify.annotations.NullMarked;

/** Builds filter files, maps them and queries them. Start at {@link io.mayhap.FilterFile}. */
@NullMarked
module io.mayhap {
  requires transitive io.mayhap.core;
  requires com.dynatrace.hash4j;
  // Only Fetcher needs it, so a program that only queries links none of it.
  requires static java.net.http;
  requires static org.agrona;
  requires static chronicle.bytes;
  requires static chronicle.core;
  requires static org.jspecify;

  exports io.mayhap;
  exports io.mayhap.internal.disk to
      io.mayhap.lists;
  exports io.mayhap.internal.roles to
      io.mayhap.cli,
      io.mayhap.lists;
  exports io.mayhap.internal.shrinking to
      io.mayhap.cli;
}
