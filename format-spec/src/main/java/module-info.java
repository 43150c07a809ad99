import org.jspecify.annotations.NullMarked;

/** The container that every Mayhap file uses, as FORMAT.md defines it. */
@NullMarked
module io.mayhap.format {
  requires static org.jspecify;

  exports io.mayhap.format;
  exports io.mayhap.internal.container to
      io.mayhap.core,
      io.mayhap;
}
