package io.mayhap.internal.family.gbf;

import io.mayhap.internal.family.ByteLanes;

/** Solves one block of dense equations, in loops that have no branch to mispredict. */
final class DenseSolver {
  static final int WORDS = Gbf.UNKNOWNS / Long.BYTES;
  static final int UNSOLVABLE = -1;

  private static final int SEEDS = 256;

  private final long[] rows = new long[Placement.CAPACITY];
  private final long[] results = new long[Placement.CAPACITY];

  /** Fills the block's place in {@code words}, and returns the first seed that works. */
  int solve(Placement placement, int block, long[] words) {
    int count = placement.load(block);
    for (int seed = 0; seed < SEEDS; seed++) {
      for (int i = 0; i < count; i++) {
        long hash = placement.hash(block, i);
        rows[i] = Gbf.row(hash, seed);
        results[i] = Gbf.fingerprint(hash, placement.choice(block, i));
      }
      if (eliminate(count)) {
        rotate(substituteBack(count), words, block * WORDS);
        return seed;
      }
    }
    return UNSOLVABLE;
  }

  private boolean eliminate(int count) {
    long[] rows = this.rows;
    long[] results = this.results;
    for (int i = 0; i < count; i++) {
      long row = rows[i];
      long result = results[i];
      if (row == 0 && result != 0) {
        return false;
      }
      int toSign = Long.numberOfLeadingZeros(row);
      for (int j = i + 1; j < count; j++) {
        long hasPivot = (rows[j] << toSign) >> 63;
        rows[j] ^= row & hasPivot;
        results[j] ^= result & hasPivot;
      }
    }
    return true;
  }

  /** Returns the unknowns as {@link ByteLanes}. */
  private long[] substituteBack(int count) {
    long[] words = new long[WORDS];
    for (int i = count - 1; i >= 0; i--) {
      long row = rows[i];
      if (row != 0) {
        long sum = 0;
        for (int word = 0; word < WORDS; word++) {
          sum ^= ByteLanes.select(words[word], row, word);
        }
        int pivot = Long.SIZE - 1 - Long.numberOfLeadingZeros(row);
        words[pivot % WORDS] |= (ByteLanes.fold(sum) ^ results[i]) << (pivot & -Byte.SIZE);
      }
    }
    return words;
  }

  /** Lays the unknowns out as the file has them: see {@link Gbf#parity}. */
  private static void rotate(long[] lanes, long[] words, int first) {
    for (int word = 0; word < WORDS; word++) {
      long bits = 0;
      for (int column = 0; column < Byte.SIZE; column++) {
        long source = lanes[(word + column) % WORDS] & (ByteLanes.LOW_BITS << column);
        bits |= Long.rotateRight(source, (word + column) & Byte.SIZE);
      }
      words[first + word] = bits;
    }
  }
}
