package io.mayhap.internal.family.ribbon;

import static io.mayhap.internal.family.ribbon.Ribbon.NARROW;

/**
 * Works out how far a homogeneous ribbon's rate lies above 2^-r.
 *
 * <p>A random row passes if it is orthogonal to the r words of its window, which has the
 * probability 2^-rank. A row's first bit is always set, so none passes if the words can add up to
 * that bit alone. Most windows share a stretch that has full rank by itself, which settles them all
 * at once; only the others are taken one by one.
 */
final class ExcessRate {
  private final long[] solution;
  private final int bits;
  private final long[] words;
  private final double nominal;

  ExcessRate(long[] solution, int bits) {
    this.solution = solution;
    this.bits = bits;
    this.words = new long[bits];
    this.nominal = Math.scalb(1.0, -bits);
  }

  /** The mean over all starts. */
  double mean() {
    int starts = solution.length / bits * NARROW - NARROW + 1;
    // A stretch needs well over r slots, or it would often lack rank by chance.
    int stride = bits <= 20 ? 32 : 16;
    double sum = 0;
    for (int first = 0; first < starts; first += stride) {
      load(first, stride);
      if (reduce() < bits) {
        for (int start = first; start < Math.min(starts, first + stride); start++) {
          sum += rateAt(start) - nominal;
        }
      }
    }
    return sum / starts;
  }

  private double rateAt(int start) {
    load(start, 0);
    int rank = reduce();
    for (long word : words) {
      if (word == 1) {
        return 0;
      }
    }
    return Math.scalb(1.0, -rank);
  }

  /** Loads the window at a start, less its first slots. */
  private void load(int start, int skipped) {
    int block = start / NARROW * bits;
    int shift = start % NARROW;
    for (int column = 0; column < bits; column++) {
      long next = shift == 0 ? 0 : solution[block + bits + column] << -shift;
      words[column] = ((solution[block + column] >>> shift) | next) >>> skipped;
    }
  }

  /** Gives the words distinct highest bits, and returns their rank. */
  private int reduce() {
    int rank = 0;
    for (int i = 0; i < bits; i++) {
      long word = words[i];
      int toSign = Long.numberOfLeadingZeros(word);
      for (int j = i + 1; j < bits; j++) {
        words[j] ^= word & ((words[j] << toSign) >> 63);
      }
      rank += word == 0 ? 0 : 1;
    }
    return rank;
  }
}
