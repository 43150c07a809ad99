package io.mayhap.internal.family.slide;

import static io.mayhap.internal.family.slide.Slide.UNKNOWNS;

import java.util.function.IntUnaryOperator;

/**
 * A banded system of equations, kept in echelon form as they are added. Each unknown holds at most
 * one row, whose lowest bit it is. A row covers that unknown's block and the next.
 */
final class Band {
  /** What an equation has in place of a row if the others imply it. */
  static final int NO_ROW = -1;

  private final long[] lows;
  private final long[] highs;
  private final int[] sums;
  private final boolean mustBeFree;

  Band(int blocks, boolean mustBeFree) {
    this.mustBeFree = mustBeFree;
    this.lows = new long[blocks * UNKNOWNS];
    this.highs = new long[blocks * UNKNOWNS];
    this.sums = new int[blocks * UNKNOWNS];
  }

  /** Returns false if the others contradict it, and the band is then as it was. */
  boolean add(Equations equations, int index) {
    long low = equations.lows[index];
    long high = equations.highs[index];
    int sum = equations.sides[index];
    for (int first = equations.firsts[index]; (low | high) != 0; first += UNKNOWNS) {
      while (low != 0) {
        int unknown = first + Long.numberOfTrailingZeros(low);
        if (lows[unknown] == 0) {
          equations.rows[index] = put(unknown, low, high, sum);
          return true;
        }
        low ^= lows[unknown];
        high ^= highs[unknown];
        sum ^= sums[unknown];
      }
      low = high;
      high = 0;
    }
    equations.rows[index] = NO_ROW;
    return sum == 0 && !mustBeFree;
  }

  /**
   * Adds the equations in order, those before {@code middle} beside those after it. The two halves
   * must share no unknown. Each step of one waits for a load, and the other's step fills that time.
   *
   * @param afterContradiction is given an equation that was not added, and gives the next to try
   */
  void addInTwoLanes(
      Equations equations, int middle, int end, IntUnaryOperator afterContradiction) {
    int[] next = {0, middle};
    while (next[0] < middle && next[1] < end) {
      int lane = addWhileRowsAreFree(equations, next, middle, end);
      // That lane has met an equation which takes no row, or has reached its last.
      next[lane] =
          add(equations, next[lane]) ? next[lane] + 1 : afterContradiction.applyAsInt(next[lane]);
    }
    for (int lane = 0; lane < next.length; lane++) {
      for (int at = next[lane]; at < (lane == 0 ? middle : end); ) {
        at = add(equations, at) ? at + 1 : afterContradiction.applyAsInt(at);
      }
    }
  }

  /** Takes back an equation. All that were added after it and may have met its row must go too. */
  void remove(Equations equations, int index) {
    if (equations.rows[index] != NO_ROW) {
      put(equations.rows[index], 0, 0, 0);
    }
  }

  /** Solves the system, and returns its unknowns. */
  int[] solve(int bits) {
    BackSubstitution.solve(lows, highs, sums, sums.length, bits);
    return sums;
  }

  /**
   * The usual case of {@link #add}, written out for each lane, since only locals stay in registers.
   * Advances {@code next}, and returns the lane that cannot go on.
   */
  private int addWhileRowsAreFree(Equations equations, int[] next, int middle, int end) {
    int a = next[0];
    int firstA = equations.firsts[a];
    long lowA = equations.lows[a];
    long highA = equations.highs[a];
    int sumA = equations.sides[a];
    int b = next[1];
    int firstB = equations.firsts[b];
    long lowB = equations.lows[b];
    long highB = equations.highs[b];
    int sumB = equations.sides[b];
    while (true) {
      if (lowA == 0) {
        if (highA == 0) {
          return stop(next, a, b, 0);
        }
        firstA += UNKNOWNS;
        lowA = highA;
        highA = 0;
      }
      int unknown = firstA + Long.numberOfTrailingZeros(lowA);
      long stored = lows[unknown];
      if (stored != 0) {
        lowA ^= stored;
        highA ^= highs[unknown];
        sumA ^= sums[unknown];
      } else if (a + 1 == middle) {
        return stop(next, a, b, 0);
      } else {
        equations.rows[a++] = put(unknown, lowA, highA, sumA);
        firstA = equations.firsts[a];
        lowA = equations.lows[a];
        highA = equations.highs[a];
        sumA = equations.sides[a];
      }

      if (lowB == 0) {
        if (highB == 0) {
          return stop(next, a, b, 1);
        }
        firstB += UNKNOWNS;
        lowB = highB;
        highB = 0;
      }
      unknown = firstB + Long.numberOfTrailingZeros(lowB);
      stored = lows[unknown];
      if (stored != 0) {
        lowB ^= stored;
        highB ^= highs[unknown];
        sumB ^= sums[unknown];
      } else if (b + 1 == end) {
        return stop(next, a, b, 1);
      } else {
        equations.rows[b++] = put(unknown, lowB, highB, sumB);
        firstB = equations.firsts[b];
        lowB = equations.lows[b];
        highB = equations.highs[b];
        sumB = equations.sides[b];
      }
    }
  }

  private static int stop(int[] next, int a, int b, int lane) {
    next[0] = a;
    next[1] = b;
    return lane;
  }

  private int put(int unknown, long low, long high, int sum) {
    lows[unknown] = low;
    highs[unknown] = high;
    sums[unknown] = sum;
    return unknown;
  }
}
