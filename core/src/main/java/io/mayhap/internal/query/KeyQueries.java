package io.mayhap.internal.query;

/** One file's answers for 64-bit keys. */
public interface KeyQueries {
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
