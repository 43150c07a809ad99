package io.mayhap.bench.system;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.List;

/** Counts the live objects of a JVM that was started with {@link #FLAGS}. */
final class Heap {
  /** A collector that leaves no garbage behind, and counts to the byte. */
  static final List<String> FLAGS = List.of("-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0");

  private Heap() {}

  static long liveBytes() {
    // The first reading makes objects that last, so only the second is the same each time.
    afterCollection();
    return afterCollection();
  }

  private static long afterCollection() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }
}
