package io.mayhap.internal.family.gbf;

import io.mayhap.internal.family.Hashes;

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
}
