package io.mayhap.internal.family.slide;

import static io.mayhap.internal.family.slide.Slide.UNKNOWNS;

import io.mayhap.internal.family.ByteLanes;

/**
 * Solves a band's rows from the right, one byte of the unknowns at a time. Eight unknowns share a
 * word, which a byte of the row masks. Free unknowns are 0.
 */
final class BackSubstitution {
  private static final int WORDS = UNKNOWNS / Long.BYTES;

  /** For each byte, the word that has a full byte for each of its bits. */
  private static final long[] MASKS = new long[1 << Byte.SIZE];

  static {
    for (int bits = 1; bits < MASKS.length; bits++) {
      MASKS[bits] =
          MASKS[bits & (bits - 1)] | (0xffL << (Byte.SIZE * Integer.numberOfTrailingZeros(bits)));
    }
  }

  private BackSubstitution() {}

  /** Turns {@code sums} into the unknowns. */
  static void solve(long[] lows, long[] highs, int[] sums, int bits) {
    for (int shift = 0; shift < bits; shift += Byte.SIZE) {
      long[] solved = new long[WORDS];
      for (int first = sums.length - UNKNOWNS; first >= 0; first -= UNKNOWNS) {
        subtractNextBlock(highs, sums, first, shift, solved);
        solved = solveBlock(lows, sums, first, shift);
      }
    }
  }

  private static void subtractNextBlock(
      long[] highs, int[] sums, int first, int shift, long[] next) {
    for (int i = first; i < first + UNKNOWNS; i++) {
      sums[i] ^= ByteLanes.fold(half(highs[i], next, 0) ^ half(highs[i], next, WORDS / 2)) << shift;
    }
  }

  /** The word that is being solved stays in a register, since each unknown waits for the last. */
  private static long[] solveBlock(long[] lows, int[] sums, int first, int shift) {
    long[] words = new long[WORDS];
    for (int word = WORDS - 1; word >= 0; word--) {
      long growing = 0;
      for (int lane = Long.BYTES - 1; lane >= 0; lane--) {
        int i = first + word * Long.BYTES + lane;
        long row = lows[i];
        long known = half(row, words, WORDS / 2) ^ (word < WORDS / 2 ? half(row, words, 0) : 0);
        int sum = sums[i] ^ (ByteLanes.fold(known ^ (growing & mask(row, word))) << shift);
        sums[i] = sum;
        growing |= ((sum >>> shift) & 0xffL) << (lane * Byte.SIZE);
      }
      words[word] = growing;
    }
    return words;
  }

  private static long half(long row, long[] words, int from) {
    return (masked(row, words, from + 3) ^ masked(row, words, from + 2))
        ^ (masked(row, words, from + 1) ^ masked(row, words, from));
  }

  private static long masked(long row, long[] words, int word) {
    return words[word] & mask(row, word);
  }

  private static long mask(long row, int word) {
    return MASKS[(int) (row >>> (word * Byte.SIZE)) & 0xff];
  }

  /** Some bits of each unknown from {@code from} on, as the file has them. */
  static byte[] pack(int[] unknowns, int from, int shift, int bits) {
    byte[] packed = new byte[(unknowns.length - from) / Byte.SIZE * bits];
    if (bits == Byte.SIZE) {
      for (int i = 0; i < packed.length; i++) {
        packed[i] = (byte) (unknowns[from + i] >>> shift);
      }
      return packed;
    }
    long waiting = 0;
    int waitingBits = 0;
    int at = 0;
    for (int i = from; i < unknowns.length; i++) {
      waiting |= ((unknowns[i] >>> shift) & ((1L << bits) - 1)) << waitingBits;
      for (waitingBits += bits; waitingBits >= Byte.SIZE; waitingBits -= Byte.SIZE) {
        packed[at++] = (byte) waiting;
        waiting >>>= Byte.SIZE;
      }
    }
    return packed;
  }
}
