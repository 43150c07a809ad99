package io.mayhap.lists.internal;

import io.mayhap.lists.results.Skipped;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** Counts what is skipped, from any thread. */
public final class SkipCounts {
  private final Map<Skipped, Long> counts = new EnumMap<>(Skipped.class);

  /** The counts of one thread. Two billion lines may be counted, each without a lock or a box. */
  @SuppressWarnings("EnumOrdinal")
  public static final class OfBatch {
    private final long[] counts = new long[Skipped.values().length];

    public void add(Skipped reason) {
      counts[reason.ordinal()]++;
    }

    public void addTo(SkipCounts all) {
      for (Skipped reason : Skipped.values()) {
        all.add(reason, counts[reason.ordinal()]);
      }
    }
  }

  public synchronized void add(Skipped reason, long count) {
    if (count > 0) {
      counts.merge(reason, count, Long::sum);
    }
  }

  public synchronized Map<Skipped, Long> counts() {
    return Collections.unmodifiableMap(new EnumMap<>(counts));
  }
}
