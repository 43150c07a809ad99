package io.mayhap.internal.disk;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;

/**
 * Waits out other programs. Windows replaces no file that any of them has open or mapped, and for a
 * moment opens none that is being replaced. It reports both as it does a lack of permission.
 */
public final class BusyFiles {
  /** Long enough for a rename, or for a look by a virus scanner. */
  static final Duration MOMENT = Duration.ofSeconds(2);

  private static final Duration PAUSE = Duration.ofMillis(10);

  private BusyFiles() {}

  /** Something that can be tried again. */
  public interface Step<T> {
    T take() throws IOException;
  }

  /** Whether a reader that kept this file mapped would stop it from being replaced. */
  public static boolean blockRenames(Path path) {
    return path.getFileSystem().getSeparator().equals("\\");
  }

  /** Opens or looks at a file that may be being replaced. */
  public static <T> T reading(Path path, Step<T> step) throws IOException {
    return blockRenames(path) ? within(MOMENT, path, step) : step.take();
  }

  public static BasicFileAttributes attributesOf(Path path) throws IOException {
    return reading(path, () -> Files.readAttributes(path, BasicFileAttributes.class));
  }

  /** Repeats a step while it is denied, and in the end throws the last denial. */
  static <T> T within(Duration patience, Path path, Step<T> step) throws IOException {
    long start = System.nanoTime();
    while (true) {
      try {
        return step.take();
      } catch (FileSystemException e) {
        if (!isDenial(e, path) || System.nanoTime() - start > patience.toNanos()) {
          throw e;
        }
      }
      try {
        Thread.sleep(PAUSE);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("interrupted while waiting for " + path);
      }
    }
  }

  /** Java has no class of its own for a sharing violation. */
  private static boolean isDenial(FileSystemException e, Path path) {
    return e instanceof AccessDeniedException
        || (blockRenames(path) && e.getClass().equals(FileSystemException.class));
  }
}
