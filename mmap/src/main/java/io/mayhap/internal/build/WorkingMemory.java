package io.mayhap.internal.build;

import java.io.InterruptedIOException;
import java.util.concurrent.Semaphore;

/**
 * A claim on the heap for sorting or solving. Each budget is set as if its build were alone, so
 * builds that would not fit together take turns.
 */
final class WorkingMemory {
  private static final int UNIT_BYTES = 1 << 20;

  private static final int UNITS_IN_JVM =
      Math.clamp(Runtime.getRuntime().maxMemory() / 4 / UNIT_BYTES, 1, Integer.MAX_VALUE);

  private static final Semaphore FREE = new Semaphore(UNITS_IN_JVM, true);

  private final int units;

  private WorkingMemory(int units) {
    this.units = units;
  }

  /** A claim too large to share runs alone, and one under a unit never waits for a long build. */
  static WorkingMemory claim(long bytes) throws InterruptedIOException {
    int units = Math.clamp(bytes / UNIT_BYTES, 0, UNITS_IN_JVM);
    try {
      if (units > 0) {
        FREE.acquire(units);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the build was interrupted");
    }
    return new WorkingMemory(units);
  }

  void release() {
    FREE.release(units);
  }
}
