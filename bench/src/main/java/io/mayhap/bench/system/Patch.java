package io.mayhap.bench.system;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The size of what {@code zstd --patch-from} makes of two files, and of the newer one. */
public record Patch(long bytes, long fileBytes) {
  /** Runs zstd with its default settings. */
  public static Patch between(Path before, Path after) throws IOException {
    Process zstd =
        new ProcessBuilder("zstd", "-qq", "--stdout", "--patch-from=" + before, after.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    long bytes = zstd.getInputStream().transferTo(OutputStream.nullOutputStream());
    if (zstd.onExit().join().exitValue() != 0) {
      throw new IOException("zstd could not make a patch from " + before);
    }
    return new Patch(bytes, Files.size(after));
  }

  /** Returns the patch's size as a percentage of the file's. */
  public double percent() {
    return 100.0 * bytes / fileBytes;
  }
}
