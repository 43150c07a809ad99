package io.mayhap.internal.build;

/**
 * Sorts hashes as unsigned numbers. They are nearly uniform, so one counting pass leaves little for
 * an insertion sort to do. A crowded bucket is sorted again by the bits in which its hashes differ,
 * so the time stays linear for any input.
 */
public final class HashSort {
  private static final int INSERTION_KEYS = 32;

  /** So many hashes, their copy and their counts fit in the second cache. */
  private static final int CACHED_BITS = 16;

  /** A larger array is first split this many ways at most, which the first cache can follow. */
  private static final int MAX_SPLIT_BITS = 10;

  private static final int SPLIT_KEYS_BITS = 11;

  private static final int WINDOW = 3;

  private HashSort() {}

  /** Leaves the distinct ones of the first hashes at the start, in order. Returns their number. */
  public static int sortDistinct(long[] hashes, int count, long[] scratch) {
    if (!sort(hashes, scratch, 0, count)) {
      return count;
    }
    int distinct = Math.min(1, count);
    for (int i = 1; i < count; i++) {
      if (hashes[i] != hashes[i - 1]) {
        hashes[distinct++] = hashes[i];
      }
    }
    return distinct;
  }

  /** Returns whether there may be duplicates. */
  private static boolean sort(long[] hashes, long[] scratch, int from, int to) {
    if (to - from <= INSERTION_KEYS) {
      return insert(hashes, from, to);
    }
    int differingBits = differingBits(hashes, from, to);
    if (differingBits == 0) {
      return true;
    }
    int sizeBits = Integer.SIZE - Integer.numberOfLeadingZeros(to - from);
    int wanted =
        sizeBits > CACHED_BITS
            ? Math.min(MAX_SPLIT_BITS, sizeBits - SPLIT_KEYS_BITS)
            : sizeBits - 1;
    int digitBits = Math.min(differingBits, wanted);
    int[] next = new int[1 << digitBits];
    int shift = differingBits - digitBits;
    int largest = count(hashes, from, to, shift, next);
    scatter(hashes, scratch, from, to, shift, next);
    if (largest <= INSERTION_KEYS) {
      sift(scratch, hashes, from, to);
      return insert(hashes, from, to);
    }
    System.arraycopy(scratch, from, hashes, from, to - from);
    boolean duplicates = false;
    int start = from;
    for (int end : next) {
      duplicates |= sort(hashes, scratch, start, end);
      start = end;
    }
    return duplicates;
  }

  private static int differingBits(long[] hashes, int from, int to) {
    long first = hashes[from];
    long differences = 0;
    for (int i = from; i < to; i++) {
      differences |= hashes[i] ^ first;
    }
    return Long.SIZE - Long.numberOfLeadingZeros(differences);
  }

  /** Sets where each digit's bucket starts, and returns the size of the largest. */
  private static int count(long[] hashes, int from, int to, int shift, int[] starts) {
    for (int i = from; i < to; i++) {
      starts[(int) (hashes[i] >>> shift) & (starts.length - 1)]++;
    }
    int largest = 0;
    int start = from;
    for (int digit = 0; digit < starts.length; digit++) {
      int size = starts[digit];
      starts[digit] = start;
      start += size;
      largest = Math.max(largest, size);
    }
    return largest;
  }

  private static void scatter(long[] hashes, long[] to, int from, int end, int shift, int[] next) {
    for (int i = from; i < end; i++) {
      to[next[(int) (hashes[i] >>> shift) & (next.length - 1)]++] = hashes[i];
    }
  }

  /**
   * Copies hashes through a window of three that is kept in order without a branch. Few are then
   * out of place, so the insertion sort seldom mispredicts.
   */
  private static void sift(long[] source, long[] target, int from, int to) {
    // Flipping the top bit lets signed comparisons serve.
    long low = Long.MIN_VALUE;
    long middle = Long.MIN_VALUE;
    long high = Long.MIN_VALUE;
    for (int i = from; i < to; i++) {
      long hash = source[i] ^ Long.MIN_VALUE;
      target[Math.max(from, i - WINDOW)] = Math.min(low, hash) ^ Long.MIN_VALUE;
      low = Math.min(middle, Math.max(low, hash));
      middle = Math.min(high, Math.max(middle, hash));
      high = Math.max(high, hash);
    }
    target[to - 3] = low ^ Long.MIN_VALUE;
    target[to - 2] = middle ^ Long.MIN_VALUE;
    target[to - 1] = high ^ Long.MIN_VALUE;
  }

  /** Returns whether it met duplicates. */
  private static boolean insert(long[] hashes, int from, int to) {
    boolean duplicates = false;
    for (int i = firstUnordered(hashes, from + 1, to);
        i < to;
        i = firstUnordered(hashes, i + 1, to)) {
      long hash = hashes[i];
      int at = i;
      for (; at > from && Long.compareUnsigned(hashes[at - 1], hash) > 0; at--) {
        hashes[at] = hashes[at - 1];
      }
      hashes[at] = hash;
      duplicates |= at > from && hashes[at - 1] == hash;
    }
    return duplicates;
  }

  private static int firstUnordered(long[] hashes, int from, int to) {
    int i = from;
    while (i < to && Long.compareUnsigned(hashes[i - 1], hashes[i]) < 0) {
      i++;
    }
    return i;
  }
}
