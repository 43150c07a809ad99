package io.mayhap.spark.files;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Replaces a file in an object store such as S3. A rename there is a copy, and refuses a path that
 * is taken, whereas an upload leaves the old object in place until the new one is whole.
 */
final class Upload {
  private Upload() {}

  /** Hadoop lets a store offer to abort a write only if nothing of it shows before the close. */
  static boolean isAtomic(FileSystem files, Path path) throws IOException {
    return files.hasPathCapability(path, CommonPathCapabilities.ABORTABLE_STREAM);
  }

  static void copyOver(FileSystem files, Path draft, Path path) throws IOException {
    long length = files.getFileStatus(draft).getLen();
    // Not a resource: closing it after a failure would publish the part that was written.
    FSDataOutputStream out = files.create(path, true);
    try {
      try (InputStream in = files.open(draft)) {
        long copied = in.transferTo(out);
        if (copied != length) {
          throw new IOException("%s: read %d bytes of %d".formatted(draft, copied, length));
        }
      }
      out.close();
    } catch (IOException | RuntimeException | Error e) {
      out.abort();
      throw e;
    }
  }
}
