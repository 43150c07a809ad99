package io.mayhap.internal.family.slide;

import static io.mayhap.internal.family.slide.Slide.UNKNOWNS;

/**
 * A banded system of equations, kept in echelon form as they are added. Each unknown holds at most
 * one row, whose lowest bit it is. A row covers that unknown's block and the next.
 */
final class Band {
  /** What {@link #add} gives for an equation that takes no row. */
  static final int IMPLIED = -1;

  static final int CONTRADICTED = -2;

  private static final int NIBBLE = 4;
  private static final int NIBBLES = UNKNOWNS / NIBBLE;
  private static final int SUBSETS = 1 << NIBBLE;

  private final int bits;
  private final int mask;

  /** Each row's two words. They lie apart, since only the first decides the next step. */
  private final long[] lows;

  private final long[] highs;

  /** Each row's right-hand side, and after solving, each unknown's value. */
  private final int[] values;

  Band(int blocks, int bits) {
    this.bits = bits;
    this.mask = Slide.mask(bits);
    this.lows = new long[blocks * UNKNOWNS];
    this.highs = new long[blocks * UNKNOWNS];
    this.values = new int[blocks * UNKNOWNS];
  }

  /** Returns the unknown whose row the equation became, or else why it took none. */
  int add(int block, long equation, int fingerprint) {
    long low = 0;
    long both = 0;
    for (int i = 0; i < Slide.PICKS; i++) {
      long pick = Slide.pick(equation, i);
      both ^= 1L << pick;
      low ^= ((~pick >>> Slide.BLOCK_BITS) & 1) << pick;
    }
    long high = both ^ low;
    int value = fingerprint & mask;
    for (int first = block * UNKNOWNS; (low | high) != 0; first += UNKNOWNS) {
      while (low != 0) {
        int unknown = first + Long.numberOfTrailingZeros(low);
        long stored = lows[unknown];
        if (stored == 0) {
          lows[unknown] = low;
          highs[unknown] = high;
          values[unknown] = value;
          return unknown;
        }
        low ^= stored;
        high ^= highs[unknown];
        value ^= values[unknown];
      }
      low = high;
      high = 0;
    }
    return value == 0 ? IMPLIED : CONTRADICTED;
  }

  /** Takes back an equation. All that were added after it must go too. */
  void remove(int unknown) {
    if (unknown != IMPLIED) {
      lows[unknown] = 0;
      highs[unknown] = 0;
      values[unknown] = 0;
    }
  }

  /**
   * Solves the system, and returns its unknowns from {@code firstBlock} on, as the file has them.
   */
  byte[] solve(int firstBlock) {
    int[] subsets = new int[NIBBLES * SUBSETS];
    for (int first = values.length - UNKNOWNS; first >= 0; first -= UNKNOWNS) {
      subtractNextBlock(first, subsets);
      subsets = solveBlock(first);
    }
    return pack(firstBlock * UNKNOWNS);
  }

  private void subtractNextBlock(int first, int[] subsets) {
    // The JIT checks no index of an array whose length it knows.
    int[] known = new int[NIBBLES * SUBSETS];
    System.arraycopy(subsets, 0, known, 0, known.length);
    for (int i = first; i < first + UNKNOWNS; i++) {
      values[i] ^= half(highs[i], known, 0) ^ half(highs[i], known, NIBBLES / 2);
    }
  }

  /**
   * From the right; free unknowns stay 0. Returns, for each four unknowns, the XOR of every subset
   * of them. With that a row costs one look-up for four of its bits, at any width.
   */
  private int[] solveBlock(int first) {
    int[] subsets = new int[NIBBLES * SUBSETS];
    for (int nibble = NIBBLES - 1; nibble >= 0; nibble--) {
      int shift = nibble * NIBBLE;
      int at = first + shift;
      for (int i = at; i < at + NIBBLE; i++) {
        values[i] ^=
            half(lows[i], subsets, NIBBLES / 2)
                ^ (nibble < NIBBLES / 2 ? half(lows[i], subsets, 0) : 0);
      }
      long rowA = lows[at] >>> shift;
      long rowB = lows[at + 1] >>> shift;
      int d = values[at + 3];
      int c = values[at + 2] ^ (d & bit(lows[at + 2] >>> shift, 3));
      int b = values[at + 1] ^ (d & bit(rowB, 3)) ^ (c & bit(rowB, 2));
      int a = values[at] ^ (d & bit(rowA, 3)) ^ (c & bit(rowA, 2)) ^ (b & bit(rowA, 1));
      values[at] = a;
      values[at + 1] = b;
      values[at + 2] = c;
      putFour(subsets, nibble * SUBSETS, 0, a, b);
      putFour(subsets, nibble * SUBSETS + 4, c, a, b);
      putFour(subsets, nibble * SUBSETS + 8, d, a, b);
      putFour(subsets, nibble * SUBSETS + 12, c ^ d, a, b);
    }
    return subsets;
  }

  private static int half(long row, int[] subsets, int nibble) {
    return quarter(row, subsets, nibble) ^ quarter(row, subsets, nibble + NIBBLES / 4);
  }

  private static int quarter(long row, int[] subsets, int nibble) {
    return (look(row, subsets, nibble + 3) ^ look(row, subsets, nibble + 2))
        ^ (look(row, subsets, nibble + 1) ^ look(row, subsets, nibble));
  }

  private static int look(long row, int[] subsets, int nibble) {
    return subsets[nibble * SUBSETS + ((int) (row >>> (nibble * NIBBLE)) & (SUBSETS - 1))];
  }

  /** All ones if the row has that bit. */
  private static int bit(long row, int index) {
    return -((int) (row >>> index) & 1);
  }

  private static void putFour(int[] table, int at, int base, int a, int b) {
    table[at] = base;
    table[at + 1] = base ^ a;
    table[at + 2] = base ^ b;
    table[at + 3] = base ^ a ^ b;
  }

  private byte[] pack(int from) {
    byte[] packed = new byte[(values.length - from) / Byte.SIZE * bits];
    if (bits == Byte.SIZE) {
      for (int i = 0; i < packed.length; i++) {
        packed[i] = (byte) values[from + i];
      }
      return packed;
    }
    long waiting = 0;
    int waitingBits = 0;
    int at = 0;
    for (int i = from; i < values.length; i++) {
      waiting |= Integer.toUnsignedLong(values[i]) << waitingBits;
      for (waitingBits += bits; waitingBits >= Byte.SIZE; waitingBits -= Byte.SIZE) {
        packed[at++] = (byte) waiting;
        waiting >>>= Byte.SIZE;
      }
    }
    return packed;
  }
}
