package io.mayhap.internal.build;

/**
 * Does what {@link HashSort} does for pairs, each of which is a hash and then a value. They rise by
 * hash, and then by value.
 */
public final class PairSort {
  private static final int INSERTION_WORDS = 2 * 32;

  /** So many pairs, their copy and their counts fit in the second cache. */
  private static final int CACHED_BITS = 14;

  /** A larger array is first split this many ways, which the first cache can follow. */
  private static final int SPLIT_BITS = 8;

  private PairSort() {}

  /** Leaves the distinct pairs of the first words at the start, in order. Returns their words. */
  public static int sortDistinct(long[] words, int count, long[] scratch) {
    sort(words, scratch, 0, count, 0);
    int distinct = Math.min(2, count);
    for (int i = 2; i < count; i += 2) {
      if (words[i] != words[distinct - 2] || words[i + 1] != words[distinct - 1]) {
        words[distinct++] = words[i];
        words[distinct++] = words[i + 1];
      }
    }
    return distinct;
  }

  /** {@code field} is 0 to sort by the hashes, and 1 once those are all the same. */
  private static void sort(long[] words, long[] scratch, int from, int to, int field) {
    if (to - from <= INSERTION_WORDS) {
      insert(words, words, from, to);
      return;
    }
    long differences = 0;
    for (int i = from + field; i < to; i += 2) {
      differences |= words[i] ^ words[from + field];
    }
    if (differences == 0) {
      if (field == 0) {
        sort(words, scratch, from, to, 1);
      }
      return;
    }
    int differingBits = Long.SIZE - Long.numberOfLeadingZeros(differences);
    int sizeBits = Integer.SIZE - Integer.numberOfLeadingZeros((to - from) / 2);
    int digitBits = Math.min(differingBits, sizeBits > CACHED_BITS ? SPLIT_BITS : sizeBits);
    int[] next = new int[1 << digitBits];
    if (scatter(words, scratch, from, to, field, differingBits - digitBits, next)) {
      insert(scratch, words, from, to);
      return;
    }
    System.arraycopy(scratch, from, words, from, to - from);
    int start = from;
    for (int end : next) {
      sort(words, scratch, start, end, field);
      start = end;
    }
  }

  /** Leaves each bucket's end in {@code next}, and returns whether all the buckets are small. */
  private static boolean scatter(
      long[] words, long[] target, int from, int to, int field, int shift, int[] next) {
    for (int i = from; i < to; i += 2) {
      next[(int) (words[i + field] >>> shift) & (next.length - 1)] += 2;
    }
    int largest = 0;
    for (int digit = 0, start = from; digit < next.length; digit++) {
      int size = next[digit];
      next[digit] = start;
      start += size;
      largest = Math.max(largest, size);
    }
    for (int i = from; i < to; i += 2) {
      int digit = (int) (words[i + field] >>> shift) & (next.length - 1);
      int at = next[digit];
      next[digit] = at + 2;
      target[at] = words[i];
      target[at + 1] = words[i + 1];
    }
    return largest <= INSERTION_WORDS;
  }

  private static void insert(long[] source, long[] target, int from, int to) {
    for (int i = from; i < to; i += 2) {
      long hash = source[i];
      long value = source[i + 1];
      int at = i;
      for (; at > from && compare(target[at - 2], target[at - 1], hash, value) > 0; at -= 2) {
        target[at] = target[at - 2];
        target[at + 1] = target[at - 1];
      }
      target[at] = hash;
      target[at + 1] = value;
    }
  }

  static int compare(long hash, long value, long otherHash, long otherValue) {
    return hash == otherHash
        ? Long.compare(value, otherValue)
        : Long.compareUnsigned(hash, otherHash);
  }
}
