package io.mayhap.internal.query;

/** One file's answers for 64-bit keys. */
public interface KeyQueries {
  boolean mayContain(long key);

  /** Answers {@code keys[0, count)}. */
  void mayContain(long[] keys, int count, boolean[] answers);
}
