package io.mayhap.internal.family.ribbon;

import io.mayhap.internal.family.ByteLanes;

/** The parities of eight words at once. On AArch64, eight population counts take twice as long. */
final class Parities {
  private static final long ODD_BITS = 0xaaaaaaaaaaaaaaaaL;
  private static final long ODD_PAIRS = 0xccccccccccccccccL;
  private static final long ODD_NIBBLES = 0xf0f0f0f0f0f0f0f0L;

  private Parities() {}

  /** Bit i of the result is the parity of the i-th word. */
  static int of(long a, long b, long c, long d, long e, long f, long g, long h) {
    long low = merge(merge(a, b, ODD_BITS, 1), merge(c, d, ODD_BITS, 1), ODD_PAIRS, 2);
    long high = merge(merge(e, f, ODD_BITS, 1), merge(g, h, ODD_BITS, 1), ODD_PAIRS, 2);
    return ByteLanes.fold(merge(low, high, ODD_NIBBLES, 4));
  }

  /** Folds the first word into the even fields of so many bits, and the second into the odd. */
  private static long merge(long first, long second, long oddFields, int width) {
    long swapped = (first ^ second) & oddFields;
    return (first ^ swapped) ^ Long.rotateRight(second ^ swapped, width);
  }
}
