package io.mayhap.internal.family.slide;

import static io.mayhap.internal.family.slide.Slide.UNKNOWNS;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * A banded system of equations, kept in echelon form as they are added. Each unknown holds at most
 * one row, whose lowest bit it is. A row covers that unknown's block and the next.
 *
 * <p>A row's words lie together in one array, so that a step has one bounds check. One band serves
 * many systems in turn, since new arrays for each would be most of a build's peak memory.
 */
final class Band {
  /** The words of a row or an equation: its picks in two blocks, its right side, and one more. */
  static final int WORDS = 4;

  static final int HIGH = 1;
  static final int SIDE = 2;

  /** Of an equation: where its window starts among the rows, and in the top half its own row. */
  private static final int PLACE = 3;

  private static final int BLOCK_WORDS = UNKNOWNS * WORDS;
  private static final int NO_ROW = -1;

  private long[] rows = {};
  private long[] equations = {};
  private int unknowns;
  private boolean mustBeFree;

  /** Starts an empty system, with room for so many equations. */
  void start(int blocks, int count, boolean mustBeFree) {
    this.unknowns = blocks * UNKNOWNS;
    this.mustBeFree = mustBeFree;
    if (rows.length < unknowns * WORDS) {
      rows = new long[unknowns * WORDS];
    } else {
      Arrays.fill(rows, 0, unknowns * WORDS, 0);
    }
    if (equations.length < count * WORDS) {
      // The next group may have a few more keys.
      equations = new long[(count + count / 32) * WORDS];
    }
  }

  /** Writes an equation down. {@code picker} is the hash, or for a bumped key its second hash. */
  void set(int index, int block, long picker, int side) {
    long equation = Slide.equation(picker);
    long both = 0;
    long high = 0;
    for (int i = 0; i < Slide.PICKS; i++) {
      long pick = Slide.pick(equation, i);
      both ^= 1L << pick;
      high ^= (pick >>> Slide.BLOCK_BITS) << pick;
    }
    equations[index * WORDS] = both ^ high;
    equations[index * WORDS + HIGH] = high;
    equations[index * WORDS + SIDE] = side;
    equations[index * WORDS + PLACE] = (long) block * BLOCK_WORDS;
  }

  /** The first unknown of an equation's window. */
  int first(int index) {
    return (int) equations[index * WORDS + PLACE] / WORDS;
  }

  /** Returns false if the others contradict it, and the band is then as it was. */
  boolean add(int index) {
    int at = index * WORDS;
    long low = equations[at];
    long high = equations[at + HIGH];
    long side = equations[at + SIDE];
    for (int first = (int) equations[at + PLACE]; (low | high) != 0; first += BLOCK_WORDS) {
      while (low != 0) {
        int row = first + Long.numberOfTrailingZeros(low) * WORDS;
        if (rows[row] == 0) {
          put(at, row, low, high, side);
          return true;
        }
        low ^= rows[row];
        high ^= rows[row + HIGH];
        side ^= rows[row + SIDE];
      }
      low = high;
      high = 0;
    }
    equations[at + PLACE] |= (long) NO_ROW << Integer.SIZE;
    return side == 0 && !mustBeFree;
  }

  /**
   * Adds the equations in order, those before {@code middle} beside those after it. The two halves
   * must share no unknown. Each step of one waits for a load, and the other's step fills that time.
   *
   * @param afterContradiction is given an equation that was not added, and gives the next to try
   */
  void addInTwoLanes(int middle, int end, IntUnaryOperator afterContradiction) {
    int[] next = {0, middle};
    while (next[0] < middle && next[1] < end) {
      int lane = addWhileRowsAreFree(next, (middle - 1) * WORDS, (end - 1) * WORDS);
      // That lane has met an equation which takes no row, or has reached its last.
      next[lane] = add(next[lane]) ? next[lane] + 1 : afterContradiction.applyAsInt(next[lane]);
    }
    for (int lane = 0; lane < next.length; lane++) {
      for (int at = next[lane]; at < (lane == 0 ? middle : end); ) {
        at = add(at) ? at + 1 : afterContradiction.applyAsInt(at);
      }
    }
  }

  /** Takes back an equation. All that were added after it and may have met its row must go too. */
  void remove(int index) {
    int row = (int) (equations[index * WORDS + PLACE] >> Integer.SIZE);
    if (row != NO_ROW) {
      Arrays.fill(rows, row, row + WORDS, 0);
    }
  }

  /** Solves the system, and returns its unknowns, in the spare array if that has their length. */
  int[] solve(int bits, int[] spare) {
    int[] solved = spare.length == unknowns ? spare : new int[unknowns];
    Arrays.fill(solved, 0);
    BackSubstitution.solve(rows, solved, bits);
    return solved;
  }

  /**
   * The usual case of {@link #add}, written out for each lane, since only locals stay in registers.
   * Advances {@code next}, and returns the lane that cannot go on.
   */
  private int addWhileRowsAreFree(int[] next, int lastA, int lastB) {
    long[] rows = this.rows;
    long[] equations = this.equations;
    int a = next[0] * WORDS;
    int firstA = (int) equations[a + PLACE];
    long lowA = equations[a];
    long highA = equations[a + HIGH];
    long sideA = equations[a + SIDE];
    int b = next[1] * WORDS;
    int firstB = (int) equations[b + PLACE];
    long lowB = equations[b];
    long highB = equations[b + HIGH];
    long sideB = equations[b + SIDE];
    while (true) {
      if (lowA == 0) {
        if (highA == 0) {
          return stop(next, a, b, 0);
        }
        firstA += BLOCK_WORDS;
        lowA = highA;
        highA = 0;
      }
      int rowA = firstA + Long.numberOfTrailingZeros(lowA) * WORDS;
      if (rows[rowA] != 0) {
        lowA ^= rows[rowA];
        sideA ^= rows[rowA + SIDE];
        highA ^= rows[rowA + HIGH];
      } else if (a == lastA) {
        return stop(next, a, b, 0);
      } else {
        put(a, rowA, lowA, highA, sideA);
        a += WORDS;
        firstA = (int) equations[a + PLACE];
        lowA = equations[a];
        highA = equations[a + HIGH];
        sideA = equations[a + SIDE];
      }

      if (lowB == 0) {
        if (highB == 0) {
          return stop(next, a, b, 1);
        }
        firstB += BLOCK_WORDS;
        lowB = highB;
        highB = 0;
      }
      int rowB = firstB + Long.numberOfTrailingZeros(lowB) * WORDS;
      if (rows[rowB] != 0) {
        lowB ^= rows[rowB];
        sideB ^= rows[rowB + SIDE];
        highB ^= rows[rowB + HIGH];
      } else if (b == lastB) {
        return stop(next, a, b, 1);
      } else {
        put(b, rowB, lowB, highB, sideB);
        b += WORDS;
        firstB = (int) equations[b + PLACE];
        lowB = equations[b];
        highB = equations[b + HIGH];
        sideB = equations[b + SIDE];
      }
    }
  }

  private static int stop(int[] next, int a, int b, int lane) {
    next[0] = a / WORDS;
    next[1] = b / WORDS;
    return lane;
  }

  private void put(int equation, int row, long low, long high, long side) {
    rows[row + SIDE] = side;
    rows[row + HIGH] = high;
    rows[row] = low;
    equations[equation + PLACE] |= (long) row << Integer.SIZE;
  }
}
