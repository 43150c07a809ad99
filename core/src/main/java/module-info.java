import org.jspecify.annotations.NullMarked;

/** Mayhap's mathematics: how keys are prepared, and the families of filters. */
@NullMarked
module io.mayhap.core {
  requires transitive io.mayhap.format;
  requires com.dynatrace.hash4j;
  requires static org.jspecify;

  exports io.mayhap.options;
  exports io.mayhap.internal.family to
      io.mayhap;
  exports io.mayhap.internal.family.slide to
      io.mayhap;
  exports io.mayhap.internal.filter to
      io.mayhap;
  exports io.mayhap.internal.hosts to
      io.mayhap.lists;
  exports io.mayhap.internal.jit to
      io.mayhap;
  exports io.mayhap.internal.keys to
      io.mayhap;
  exports io.mayhap.internal.overrides to
      io.mayhap;
  exports io.mayhap.internal.query to
      io.mayhap;
}
