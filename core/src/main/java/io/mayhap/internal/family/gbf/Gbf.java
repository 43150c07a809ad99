package io.mayhap.internal.family.gbf;

import io.mayhap.internal.family.ByteLanes;
import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.jit.Reads;
import java.lang.foreign.MemorySegment;

/** A key's two equations, for both the solver and the kernel. A choice is 0 or 1. */
final class Gbf {
  static final int UNKNOWNS = 64;

  private static final long ROW_MULTIPLIER = 0xd6e8feb86659fd93L;

  /** Even, so that every seed's multiplier is odd. */
  private static final long ROW_STEP = 0xa0761d6478bd642eL;

  private static final int BLOCK_BITS = 24;
  private static final long BLOCK_MASK = (1 << BLOCK_BITS) - 1;

  private Gbf() {}

  static long block(long hash, int choice, long blocks) {
    long bits = (hash * Hashes.FIRST_MULTIPLIER) >>> (Long.SIZE - BLOCK_BITS * (choice + 1));
    return ((bits & BLOCK_MASK) * blocks) >>> BLOCK_BITS;
  }

  /** Each choice has its own, so that the rate holds even where both are one block. */
  static int fingerprint(long hash, int choice) {
    return (int) ((hash * Hashes.SECOND_MULTIPLIER) >>> (Long.SIZE - 8 * (choice + 1))) & 0xff;
  }

  static long row(long hash, int seed) {
    return hash * (ROW_MULTIPLIER + seed * ROW_STEP);
  }

  /**
   * The product of a row and a block: the XOR of the unknowns that the row selects. Bit k of word i
   * is bit {@code k % 8} of unknown {@code (k + i) % 64}, so the row, rotated by i, is a word's
   * mask.
   */
  static int parity(MemorySegment bytes, long blockOffset, long row) {
    long sum = 0;
    for (int word = 0; word < DenseSolver.WORDS; word++) {
      sum ^= Reads.u64(bytes, blockOffset, word) & Long.rotateRight(row, word);
    }
    return ByteLanes.fold(sum);
  }
}
