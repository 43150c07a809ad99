package io.mayhap.internal.entries;

import java.util.Arrays;

/** A growing array that is handed on without a copy, which Agrona's list cannot do. */
public final class LongList {
  private static final int FIRST_CAPACITY = 64;

  private long[] values = new long[FIRST_CAPACITY];
  private int size;

  public void add(long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, Math.multiplyExact(2, size));
    }
    values[size++] = value;
  }

  public int size() {
    return size;
  }

  /** It may be longer than the list. */
  public long[] array() {
    return values;
  }

  public void truncate(int kept) {
    size = kept;
  }
}
