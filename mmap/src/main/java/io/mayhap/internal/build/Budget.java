package io.mayhap.internal.build;

import java.util.OptionalLong;

/**
 * How a build shares out its memory. An eighth is left for tables and buffers.
 *
 * @param isShared whether the bytes are only what was free, which other builds count on too
 */
public record Budget(long bytes, int maxThreads, boolean isShared) {
  /** Enough to solve the largest range of any family. */
  public static final long MIN_BYTES = 64 << 20;

  private static final long THREAD_BYTES = 8 << 20;
  private static final int MAX_SORT_KEYS = 1 << 28;

  /** Memory that was set aside for one build. */
  public Budget(long bytes, int maxThreads) {
    this(bytes, maxThreads, false);
  }

  /** The budget for a limit that the user may have set. It never takes the whole heap. */
  public static Budget of(OptionalLong limit, int maxThreads) {
    long heap = Runtime.getRuntime().maxMemory();
    long bytes = Math.min(limit.orElseGet(Budget::defaultBytes), heap - heap / 8);
    return new Budget(bytes, maxThreads, limit.isEmpty());
  }

  /** Half of the heap that is free now. The JVM sizes its heap by the machine or container. */
  private static long defaultBytes() {
    Runtime runtime = Runtime.getRuntime();
    return Math.max(
        MIN_BYTES, (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory()) / 2);
  }

  /** The part that is this build's own, when so many are open. */
  Budget among(int builds) {
    return isShared ? new Budget(bytes / builds, maxThreads) : this;
  }

  int threads() {
    return Math.clamp(Math.max(2, bytes / THREAD_BYTES), 1, maxThreads);
  }

  /** What buffers may keep in memory. */
  long residentBytes() {
    return bytes / 8 * 3;
  }

  /** What the sorters, and after them the solvers, may use. */
  long workBytes() {
    return bytes / 8 * 3;
  }

  /** Each partition keeps up to a page in memory, a sixteenth of the budget in all. */
  int pageBytes() {
    return Math.clamp(Long.highestOneBit(bytes / 16 / Partitions.COUNT), 1 << 9, 1 << 18);
  }

  /** The table of spilled pages takes an int each, and twice that while it grows. */
  long maxPages() {
    return Math.clamp(bytes / 16 / Integer.BYTES, 1 << 16, Integer.MAX_VALUE / 2);
  }

  /** The keys that each of so many threads gathers before it partitions them. */
  int stagedKeys(int stages) {
    return Math.clamp(bytes / 32 / stages / Long.BYTES, 1 << 8, SpillPool.SLAB_WORDS / 8);
  }

  /** The keys that one thread sorts at once, in two arrays. */
  int sortKeys() {
    return Math.clamp(workBytes() / threads() / (2 * Long.BYTES), 1 << 8, MAX_SORT_KEYS);
  }
}
