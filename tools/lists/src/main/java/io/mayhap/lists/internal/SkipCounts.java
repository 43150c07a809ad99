package io.mayhap.lists.internal;

import io.mayhap.lists.results.Skipped;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** Counts what is skipped, from any thread. */
public final class SkipCounts {
  private final Map<Skipped, Long> counts = new EnumMap<>(Skipped.class);

  public synchronized void add(Skipped reason, long count) {
    if (count > 0) {
      counts.merge(reason, count, Long::sum);
    }
  }

  public synchronized Map<Skipped, Long> counts() {
    return Collections.unmodifiableMap(new EnumMap<>(counts));
  }
}
