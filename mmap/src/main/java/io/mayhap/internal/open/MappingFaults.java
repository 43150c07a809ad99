package io.mayhap.internal.open;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.family.Kernel;
import java.io.UncheckedIOException;

/**
 * What becomes of reading a mapping whose file was changed. Past a new end of the file, the JVM
 * lets the read go on with a wrong value, and throws InternalError some time later.
 */
public final class MappingFaults {
  private MappingFaults() {}

  public interface Read<T, E extends Exception> {
    T run() throws E;
  }

  /** Runs a read of the mapping, and reports a fault in it as damage. */
  public static <T, E extends Exception> T guard(String source, Read<T, E> read)
      throws E, DamagedFilterException {
    try {
      try {
        return read.run();
      } finally {
        deliver();
      }
    } catch (InternalError | Kernel.FileChanged e) {
      settle();
      throw changed(source, e);
    }
  }

  /** Takes a pending InternalError now, so that it does not strike the caller later. */
  private static void settle() {
    try {
      deliver();
    } catch (InternalError ignored) {
      // The caller is about to report the same fault.
    }
  }

  /** What to throw for a query that met a changed file. */
  public static UncheckedIOException inQuery(String source, Throwable cause) {
    settle();
    DamagedFilterException changed = changed(source, cause);
    return new UncheckedIOException(changed.getMessage(), changed);
  }

  /** What to throw for a query that met damage, which a cut of the file may have caused. */
  public static UncheckedIOException unchecked(FilterFormatException damage) {
    settle();
    return new UncheckedIOException(damage.getMessage(), damage);
  }

  private static DamagedFilterException changed(String source, Throwable cause) {
    DamagedFilterException changed =
        new DamagedFilterException(
            source,
            "the file was cut or overwritten while it was open (replace it by a rename)",
            "the verified bytes",
            "others");
    changed.initCause(cause);
    return changed;
  }

  /** The JVM throws a pending error when a thread comes back from it. */
  @SuppressWarnings("ThreadPriorityCheck")
  private static void deliver() {
    Thread.yield();
  }
}
