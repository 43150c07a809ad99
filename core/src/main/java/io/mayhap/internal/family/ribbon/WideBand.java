package io.mayhap.internal.family.ribbon;

import static io.mayhap.internal.family.ribbon.Ribbon.WIDE;

import java.util.Arrays;

/** The band of a standard ribbon: a 128-bit row, low half first, and a result at each slot. */
final class WideBand {
  private final long[] rows;
  private final int[] results;

  WideBand(int slots) {
    this.rows = new long[2 * slots];
    this.results = new int[slots];
  }

  /** Bands these hashes in place of any before. Returns false if they contradict each other. */
  boolean fill(long[] hashes) {
    Arrays.fill(rows, 0);
    Arrays.fill(results, 0);
    for (long hash : hashes) {
      if (!add(hash)) {
        return false;
      }
    }
    return true;
  }

  private boolean add(long hash) {
    int slot = (int) Ribbon.start(hash, results.length, WIDE);
    long low = Ribbon.lowRow(hash);
    long high = Ribbon.highRow(hash);
    int result = Ribbon.result(hash);
    while (rows[2 * slot] != 0) {
      low ^= rows[2 * slot];
      high ^= rows[2 * slot + 1];
      result ^= results[slot];
      if (low == 0) {
        if (high == 0) {
          return result == 0;
        }
        low = high;
        high = 0;
        slot += Long.SIZE;
      }
      int shift = Long.numberOfTrailingZeros(low);
      low = (low >>> shift) | (high << 1 << ~shift);
      high >>>= shift;
      slot += shift;
    }
    rows[2 * slot] = low;
    rows[2 * slot + 1] = high;
    results[slot] = result;
    return true;
  }

  long[] substituteBack(int bits) {
    long[] states = new long[2 * bits];
    long[] solution = new long[results.length / WIDE * states.length];
    for (int slot = results.length - 1; slot >= 0; slot--) {
      long lowRow = rows[2 * slot];
      long highRow = rows[2 * slot + 1];
      int result = results[slot];
      for (int column = 0; column < bits; column++) {
        long low = states[2 * column] << 1;
        long high = (states[2 * column + 1] << 1) | (states[2 * column] >>> 63);
        int parity = Long.bitCount((low & lowRow) ^ (high & highRow));
        states[2 * column] = low | ((parity ^ (result >>> column)) & 1);
        states[2 * column + 1] = high;
      }
      if (slot % WIDE == 0) {
        System.arraycopy(states, 0, solution, slot / WIDE * states.length, states.length);
      }
    }
    return solution;
  }
}
