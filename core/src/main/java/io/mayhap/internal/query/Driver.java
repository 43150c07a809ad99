package io.mayhap.internal.query;

/** Answers 64-bit keys for one filter. Some drivers wrap another, and change its answers. */
public interface Driver {
  boolean mayContain(long key);

  /** Answers {@code keys[0, count)}. */
  void mayContain(long[] keys, int count, boolean[] answers);

  /** Whether any of a few keys may be held. It allocates nothing. */
  default boolean mayContainAny(long[] keys, int count) {
    for (int i = 0; i < count; i++) {
      if (mayContain(keys[i])) {
        return true;
      }
    }
    return false;
  }
}
