package io.mayhap.internal.entries;

import java.util.Arrays;

/** A growing array that is handed on without a copy. */
public final class LongList {
  private long[] values;
  private int size;

  public LongList(int capacity) {
    this.values = new long[Math.max(1, capacity)];
  }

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

  /** Puts the values in order, drops their duplicates, and returns how many are left. */
  public int sortDistinct() {
    Arrays.sort(values, 0, size);
    int distinct = Math.min(1, size);
    for (int i = 1; i < size; i++) {
      if (values[i] != values[distinct - 1]) {
        values[distinct++] = values[i];
      }
    }
    size = distinct;
    return size;
  }

  public void clear() {
    size = 0;
  }
}
