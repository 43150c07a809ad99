import org.jspecify.annotations.NullMarked;

/** The mayhap command. */
@NullMarked
module io.mayhap.cli {
  requires com.google.gson;
  requires info.picocli;
  requires io.mayhap;
  requires io.mayhap.lists;
  requires io.mayhap.serve;
  requires java.net.http;
  requires static org.jspecify;

  opens io.mayhap.cli to
      info.picocli;
}
