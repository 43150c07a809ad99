package io.mayhap.internal.family.slide;

import static io.mayhap.internal.family.ByteLanes.LOW_BITS;
import static io.mayhap.internal.family.slide.Slide.UNKNOWNS;

import java.util.Arrays;

/**
 * Solves a band's rows from the right, eight bits of the unknowns at a time. Free unknowns are 0.
 *
 * <p>Byte j of every word here belongs to bit j of the unknowns. In word k of a solved block it has
 * that bit of the unknowns under byte j + k of a row. So a row that is rotated by k bytes masks
 * word k, which on AArch64 is one instruction, and the parities of the bytes are the row's sum.
 */
final class BackSubstitution {
  private static final int WORDS = UNKNOWNS / Long.BYTES;

  /** Bit j of byte j. */
  private static final long DIAGONAL = 0x8040201008040201L;

  /** Multiplies the low bit of each byte into the top byte. */
  private static final long GATHER = 0x0102040810204080L;

  private BackSubstitution() {}

  static void solve(long[] rows, int[] unknowns, int bits) {
    long[] next = new long[WORDS];
    long[] own = new long[WORDS];
    for (int shift = 0; shift < bits; shift += Byte.SIZE) {
      Arrays.fill(own, 0);
      for (int first = unknowns.length - UNKNOWNS; first >= 0; first -= UNKNOWNS) {
        for (int k = 0; k < WORDS; k++) {
          next[k] = own[k];
          own[k] = 0;
        }
        for (int rowByte = WORDS - 1; rowByte >= 0; rowByte--) {
          long eight = solveEight(rows, unknowns, first, rowByte * Byte.SIZE, shift, own, next);
          for (int k = 0; k < WORDS; k++) {
            own[k] |= eight & Long.rotateLeft(0xff, (rowByte - k) * Byte.SIZE);
          }
        }
      }
    }
  }

  /** The unknowns under one byte of the rows stay in a register, since each waits for the last. */
  private static long solveEight(
      long[] rows, int[] unknowns, int first, int from, int shift, long[] own, long[] next) {
    long eight = 0;
    for (int bit = Byte.SIZE - 1; bit >= 0; bit--) {
      int i = first + from + bit;
      long low = rows[i * Band.WORDS];
      long side = (((rows[i * Band.WORDS + Band.SIDE] >>> shift) & 0xff) * LOW_BITS) & DIAGONAL;
      long terms = side ^ masked(rows[i * Band.WORDS + Band.HIGH], next) ^ masked(low, own);
      terms ^= eight & (((low >>> from) & 0xff) * LOW_BITS);
      terms ^= terms >>> 4;
      terms ^= terms >>> 2;
      long parities = (terms ^ (terms >>> 1)) & LOW_BITS;
      eight |= parities << bit;
      unknowns[i] |= (int) ((parities * GATHER) >>> 56) << shift;
    }
    return eight;
  }

  private static long masked(long row, long[] words) {
    long terms = 0;
    for (int k = 0; k < WORDS; k++) {
      terms ^= words[k] & Long.rotateRight(row, k * Byte.SIZE);
    }
    return terms;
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
