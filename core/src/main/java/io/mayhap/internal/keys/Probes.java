package io.mayhap.internal.keys;

import java.util.List;

/** A filter, as a {@link Prober} sees it. */
public interface Probes {
  /** The family's answer, before any override. */
  boolean passes(long key);

  /** Whether any of {@code keys[0, count)} passes. A filter may overlap their cache misses. */
  default boolean anyPasses(long[] keys, int count) {
    boolean any = false;
    for (int i = 0; i < count; i++) {
      any |= passes(keys[i]);
    }
    return any;
  }

  boolean hasOverrides();

  /** False if no override has these bits, so that {@link #passes} gives the answer. */
  boolean mayOverrule(long key);

  /** The answer for a query's keys, with the overrides. This is the slow way. */
  boolean holds(List<SpelledKey> keys);
}
