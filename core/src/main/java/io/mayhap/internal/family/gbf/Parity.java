package io.mayhap.internal.family.gbf;

import io.mayhap.internal.family.ByteLanes;
import io.mayhap.internal.jit.Reads;
import java.lang.foreign.MemorySegment;

/**
 * The product of a row and a block: the XOR of the unknowns that the row selects. Bit k of word i
 * is bit {@code k % 8} of unknown {@code (k + i) % 64}, so the row, rotated by i, is a word's mask.
 */
final class Parity {
  private Parity() {}

  static int of(MemorySegment bytes, long blockOffset, long row) {
    long sum = 0;
    for (int word = 0; word < DenseSolver.WORDS; word++) {
      sum ^= Reads.u64(bytes, blockOffset, word) & Long.rotateRight(row, word);
    }
    return ByteLanes.fold(sum);
  }
}
