package io.mayhap.internal.family.slide;

import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.internal.family.Hashes;
import java.lang.foreign.MemorySegment;

/** The geometry, and a key's equation, for both the solver and the kernels. */
final class Slide {
  static final int BLOCK_BITS = 6;
  static final int UNKNOWNS = 1 << BLOCK_BITS;

  /** A key picks among the unknowns of two adjacent blocks. */
  static final int WINDOW_BLOCKS = 2;

  static final int WINDOW = WINDOW_BLOCKS * UNKNOWNS;

  /** A bucket has one mark, which counts pairs of its bins. */
  static final int BUCKET_BITS = 8;

  static final int PAIRS = 1 << (BUCKET_BITS - 1);

  /** A group is solved alone, and has a second system for the keys that it bumps. */
  static final int GROUP_BITS = 16;

  static final int GROUP_BLOCKS = 1 << (GROUP_BITS - BLOCK_BITS);

  static final int PICKS = 5;

  /** The picks lie so far apart that one product turns all five into offsets in bits. */
  static final int PICK_SPACING = 12;

  static final int FIRST_PICK = 4;

  static final long ALL_PICKS = 0x07f07f07f07f07f0L;

  private Slide() {}

  /** The word that holds the five picks. */
  static long equation(long hash) {
    return hash * Hashes.FIRST_MULTIPLIER;
  }

  static long pick(long equation, int index) {
    return (equation >>> (FIRST_PICK + index * PICK_SPACING)) & (WINDOW - 1);
  }

  /** The XOR of the unknowns that an equation picks, in the low bits. */
  static int sum(MemorySegment file, long window, long equation, int bits) {
    int sum = 0;
    for (int i = 0; i < PICKS; i++) {
      long bit = pick(equation, i) * bits;
      sum ^= (int) (file.get(U64, window + bit / Byte.SIZE) >>> (bit % Byte.SIZE));
    }
    return sum;
  }

  /** A bumped key's hash in a second system. Its size serves as its seed. */
  static long rehash(long hash, long blocks) {
    long mixed = (hash + blocks) * Hashes.SECOND_MULTIPLIER;
    return (mixed ^ (mixed >>> Integer.SIZE)) * Hashes.SECOND_MULTIPLIER;
  }

  /** Where a bumped key's window starts within a second system of so many blocks. */
  static long secondBlock(long rehashed, long blocks) {
    return ((rehashed >>> Integer.SIZE) * (blocks - 1)) >>> Integer.SIZE;
  }

  static long buckets(long blocks) {
    return Math.ceilDiv(blocks, 1 << (BUCKET_BITS - BLOCK_BITS));
  }

  static int pairOf(long bin) {
    return ((int) bin >>> 1) & (PAIRS - 1);
  }

  static int mask(int bits) {
    return -1 >>> (Integer.SIZE - bits);
  }

  static int blockBytes(int bits) {
    return bits * UNKNOWNS / Byte.SIZE;
  }
}
