package io.mayhap.internal.family.slide;

/** Keys as equations, in the order in which a {@link Band} is to take them. */
final class Equations {
  /** The first unknown of each one's window. */
  final int[] firsts;

  /** Which unknowns of the window's two blocks it picks. */
  final long[] lows;

  final long[] highs;
  final int[] sides;

  /** The unknown whose row each has become, or else {@link Band#NO_ROW}. */
  final int[] rows;

  Equations(int count) {
    this.firsts = new int[count];
    this.lows = new long[count];
    this.highs = new long[count];
    this.sides = new int[count];
    this.rows = new int[count];
  }

  /** {@code picker} is the hash, or for a bumped key its second hash. */
  void set(int index, int block, long picker, int side) {
    long equation = Slide.equation(picker);
    long both = 0;
    long high = 0;
    for (int i = 0; i < Slide.PICKS; i++) {
      long pick = Slide.pick(equation, i);
      both ^= 1L << pick;
      high ^= (pick >>> Slide.BLOCK_BITS) << pick;
    }
    firsts[index] = block * Slide.UNKNOWNS;
    lows[index] = both ^ high;
    highs[index] = high;
    sides[index] = side;
  }
}
