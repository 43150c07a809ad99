import org.jspecify.annotations.NullMarked;

/** The mayhap command. */
@NullMarked
module io.mayhap.cli {
  requires com.github.luben.zstd_jni;
  requires com.google.gson;
  requires info.picocli;
  requires io.mayhap;
  requires org.apache.commons.compress;
  requires org.apache.commons.csv;
  requires org.apache.commons.io;
  requires org.tukaani.xz;
  requires static org.jspecify;

  opens io.mayhap.cli to
      info.picocli;
}
