package io.mayhap.lists.internal.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.util.Native;
import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.XZInputStream;

/** Streams that read all of a compressed file, however many parts it was joined from. */
public final class Decompressors {
  private static @Nullable String codeFolder;

  private Decompressors() {}

  static InputStream open(Packing packing, Origin source, BufferedInputStream in, Path tempDir)
      throws IOException {
    return switch (packing) {
      case GZIP -> new Parts(in, GzipCompressorInputStream::new);
      case BZIP2 -> new Parts(in, BZip2CompressorInputStream::new);
      case XZ -> new XZInputStream(in);
      case ZSTD -> {
        try {
          loadZstd(tempDir);
        } catch (Misfit e) {
          throw e.at(source.name());
        }
        yield new ZstdInputStreamNoFinalizer(in);
      }
      default -> throw new IllegalArgumentException(packing + " is no compression");
    };
  }

  /** Reads to the end, and tells whether only zeros came, with which tapes and tar pad a file. */
  static boolean endsInZeros(InputStream in) throws IOException {
    for (int next = in.read(); next >= 0; next = in.read()) {
      if (next != 0) {
        return false;
      }
    }
    return true;
  }

  /** Its native code must be written to a folder and run from there, which many do not allow. */
  public static synchronized void loadZstd(Path tempDir) throws Misfit {
    if (codeFolder != null) {
      return;
    }
    List<String> folders =
        List.of(
            System.getProperty("java.io.tmpdir"),
            tempDir.toString(),
            "/dev/shm",
            "/var/tmp",
            System.getProperty("user.home"),
            ".");
    for (String folder : folders) {
      try {
        Native.load(new File(folder));
        codeFolder = folder;
        if (File.separatorChar == '\\') {
          removeOldCode(new File(folder));
        }
        return;
      } catch (LinkageError e) {
        // The next folder may do.
      }
    }
    throw new Misfit("zstd's code could not be run from any of " + folders, Advice.UNPACK);
  }

  /**
   * Windows lets no process delete code that is loaded, so each run leaves its copy for a later
   * one. A new copy may be about to be loaded.
   */
  static void removeOldCode(File folder) {
    long old = Instant.now().minus(Duration.ofHours(1)).toEpochMilli();
    File[] copies =
        folder.listFiles((in, name) -> name.matches("(libzstd-jni-.*|snappy-.*-snappyjava)[.]dll"));
    for (File copy : requireNonNullElse(copies, new File[0])) {
      if (copy.lastModified() < old) {
        copy.delete();
      }
    }
  }

  /** It has only one try, so it takes the folder that served zstd. */
  public static synchronized void loadSnappy(Path tempDir) throws Misfit {
    loadZstd(tempDir);
    System.getProperties().putIfAbsent("org.xerial.snappy.tempdir", requireNonNull(codeFolder));
  }

  /** Part after part. The libraries can do that too, but they refuse the padding after the last. */
  private static final class Parts extends InputStream {

    private final BufferedInputStream packed;
    private final IOFunction<InputStream, InputStream> opener;
    private InputStream part = InputStream.nullInputStream();

    Parts(BufferedInputStream packed, IOFunction<InputStream, InputStream> opener) {
      this.packed = packed;
      this.opener = opener;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = part.read(into, offset, length);
      while (count < 0 && openNext()) {
        count = part.read(into, offset, length);
      }
      return count;
    }

    @Override
    public void close() throws IOException {
      part.close();
    }

    private boolean openNext() throws IOException {
      packed.mark(1);
      if (packed.read() <= 0) {
        if (!endsInZeros(packed)) {
          throw new IOException("there are other bytes after its end");
        }
        return false;
      }
      packed.reset();
      part.close();
      part = opener.apply(CloseShieldInputStream.wrap(packed));
      return true;
    }
  }
}
