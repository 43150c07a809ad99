import org.jspecify.annotations.NullMarked;

/** Reads lists of keys as people save them. Start at {@link io.mayhap.lists.KeyList}. */
@NullMarked
@SuppressWarnings("requires-automatic") // Hardwood has a stable name, but no descriptor.
module io.mayhap.lists {
  requires transitive io.mayhap;
  requires com.fasterxml.jackson.core;
  requires com.github.luben.zstd_jni;
  requires dev.hardwood.core;
  requires java.logging;
  // Hardwood needs it, and cannot say so.
  requires jdk.jfr;
  requires org.apache.commons.compress;
  requires org.apache.commons.io;
  requires org.tukaani.xz;
  requires static org.jspecify;

  exports io.mayhap.lists;
  exports io.mayhap.lists.options;
  exports io.mayhap.lists.results;
}
