package io.mayhap.internal.family.ribbon;

import static io.mayhap.internal.family.ByteLanes.fold;
import static io.mayhap.internal.family.ByteLanes.select;
import static io.mayhap.internal.family.ribbon.Ribbon.NARROW;

import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.family.ByteLanes;

/** The band of a homogeneous ribbon: a 64-bit row at each slot. */
final class NarrowBand {
  private static final long EMPTY_SLOT_MULTIPLIER = 0x9E3779B185EBCA87L;

  /** The rows in flight, and the stretch of the band that they touch, stay in the first cache. */
  private static final int IN_FLIGHT = 256;

  private final long[] band;
  private final long[] rows = new long[IN_FLIGHT];
  private final int[] slots = new int[IN_FLIGHT];

  NarrowBand(int slots) {
    this.band = new long[slots];
  }

  /**
   * Bands one of so many shards. Taking a row to its end would wait on each load and then
   * mispredict, so many rows take one step in turn. The solution does not depend on the order.
   */
  void fill(long[] routed, long shards) {
    for (int next = 0, count = 0; next < routed.length || count > 0; count = step(count)) {
      int added = Math.min(IN_FLIGHT - count, routed.length - next);
      for (int i = 0; i < added; i++) {
        long hash = Mixer.fold(routed[next + i]);
        rows[count + i] = Ribbon.narrowRow(hash);
        // The product is what is left of the hash once it has chosen a shard.
        slots[count + i] = (int) Ribbon.start(hash * shards, band.length, NARROW);
      }
      next += added;
      count += added;
    }
  }

  /** Stores each row or moves it on, without a branch. Returns how many are left. */
  private int step(int count) {
    long[] band = this.band;
    long[] rows = this.rows;
    int[] slots = this.slots;
    int left = 0;
    for (int i = 0; i < count; i++) {
      int slot = slots[i];
      long row = rows[i];
      long held = band[slot];
      long isTaken = held << 63 >> 63;
      band[slot] = held | (row & ~isTaken);
      long rest = (row ^ held) & isTaken;
      int shift = Long.numberOfTrailingZeros(rest);
      rows[left] = rest >>> shift;
      slots[left] = slot + shift;
      left += (int) (rest >>> shift) & 1;
    }
    return left;
  }

  long[] substituteBack(int bits) {
    long[] solution = new long[band.length / NARROW * bits];
    for (int column = 0; column < bits; column += Byte.SIZE) {
      long[] window = new long[Long.BYTES];
      for (int block = band.length / NARROW - 1; block >= 0; block--) {
        solveBlock(block * NARROW, column, window);
        for (int bit = 0; bit < Math.min(Byte.SIZE, bits - column); bit++) {
          solution[block * bits + column + bit] = columnOf(window, bit);
        }
      }
    }
    return solution;
  }

  /**
   * Solves eight columns at once. The window holds the next 64 slots as {@link ByteLanes}, where
   * going back by one slot only renames the words.
   */
  private void solveBlock(int firstSlot, int firstColumn, long[] window) {
    long w0 = window[0];
    long w1 = window[1];
    long w2 = window[2];
    long w3 = window[3];
    long w4 = window[4];
    long w5 = window[5];
    long w6 = window[6];
    long w7 = window[7];
    for (int slot = firstSlot + NARROW - 1; slot >= firstSlot; slot--) {
      long row = band[slot];
      long first = w7 << Byte.SIZE;
      long sum =
          select(first, row, 0)
              ^ select(w6, row, 7)
              ^ select(w5, row, 6)
              ^ select(w4, row, 5)
              ^ select(w3, row, 4)
              ^ select(w2, row, 3)
              ^ select(w1, row, 2)
              ^ select(w0, row, 1);
      // An empty slot needs an arbitrary value: with zeros there, every key would pass.
      long arbitrary = ((slot * EMPTY_SLOT_MULTIPLIER) >>> firstColumn) & 0xff & ((row & 1) - 1);
      w7 = w6;
      w6 = w5;
      w5 = w4;
      w4 = w3;
      w3 = w2;
      w2 = w1;
      w1 = w0;
      w0 = first | arbitrary | fold(sum);
    }
    window[0] = w0;
    window[1] = w1;
    window[2] = w2;
    window[3] = w3;
    window[4] = w4;
    window[5] = w5;
    window[6] = w6;
    window[7] = w7;
  }

  private static long columnOf(long[] window, int bit) {
    long column = 0;
    for (int i = 0; i < Long.BYTES; i++) {
      column |= ((window[i] >>> bit) & ByteLanes.LOW_BITS) << i;
    }
    return column;
  }
}
