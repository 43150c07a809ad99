package io.mayhap.internal.family.ribbon;

import static io.mayhap.internal.family.ribbon.Ribbon.WIDE;

/**
 * Works out the rate of a standard ribbon of two blocks. A key's result is made of bits of its own
 * row, and in a solution that is nearly all zeros the two can cancel, which moves the rate by a few
 * percent either way.
 */
final class SmallSetRate {
  static final int SLOTS = 2 * WIDE;

  private SmallSetRate() {}

  /** How far the mean over all starts lies above 2^-r. */
  static double excess(long[] solution, int bits) {
    double sum = 0;
    for (int start = 0; start <= SLOTS - WIDE; start++) {
      sum += rateAt(start, solution, bits) - Math.scalb(1.0, -bits);
    }
    return sum / (SLOTS - WIDE + 1);
  }

  /** Each column is one linear equation in the 64 random bits that make the row and the result. */
  private static double rateAt(int start, long[] solution, int bits) {
    long[] terms = new long[bits];
    int[] constants = new int[bits];
    int rank = 0;
    for (int column = 0; column < bits; column++) {
      long low = window(solution, bits, column, start);
      long high = window(solution, bits, column, start + Long.SIZE);
      long term = (low & ~1L) ^ high ^ Long.reverseBytes(1L << column);
      int constant = Long.bitCount(low & Ribbon.lowRow(0)) & 1;
      for (int i = 0; i < rank; i++) {
        if ((term & Long.lowestOneBit(terms[i])) != 0) {
          term ^= terms[i];
          constant ^= constants[i];
        }
      }
      if (term != 0) {
        terms[rank] = term;
        constants[rank++] = constant;
      } else if (constant != 0) {
        return 0;
      }
    }
    return Math.scalb(1.0, -rank);
  }

  /** The 64 slots of a column from {@code slot} on. */
  private static long window(long[] solution, int bits, int column, int slot) {
    long first = half(solution, bits, column, slot) >>> slot;
    return first | (half(solution, bits, column, slot + Long.SIZE - 1) << 1 << ~slot);
  }

  private static long half(long[] solution, int bits, int column, int slot) {
    return solution[2 * (slot / WIDE * bits + column) + slot / Long.SIZE % 2];
  }
}
