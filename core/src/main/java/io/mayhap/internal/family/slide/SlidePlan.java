package io.mayhap.internal.family.slide;

import io.mayhap.internal.family.Bases;
import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.Stash;
import java.util.Arrays;
import java.util.List;

/** Each group is a range. A unit is a block at which a window can start. */
record SlidePlan(long units, int bits) implements Plan {
  static final List<Column> COLUMNS =
      List.of(
          Column.joined("first"),
          Column.joined("second"),
          Column.joined("marks"),
          Column.totals(Bases.NAME),
          Column.joined(Stash.NAME));

  /** Only crafted keys pass either limit. They go to the stash, which bounds time and memory. */
  private static final int MOST_SECOND_KEYS = 4096;

  private static final int MOST_SECOND_TRIES = 64;

  @Override
  public List<Column> columns() {
    return COLUMNS;
  }

  @Override
  public long ranges() {
    return Math.ceilDiv(units, Slide.GROUP_BLOCKS);
  }

  @Override
  public long rangeOf(long hash) {
    return Hashes.scale(hash, units) / Slide.GROUP_BLOCKS;
  }

  @Override
  public int maxRangeKeys() {
    return 2 << Slide.GROUP_BITS;
  }

  @Override
  public long solverBytes() {
    return 8L * Long.BYTES * maxRangeKeys();
  }

  @Override
  public Part solve(long group, long[] hashes) {
    if (units == 1) {
      return part(new byte[0], allBumped(group), hashes);
    }
    var first = new FirstSystem(units, group, bits, hashes);
    return part(first.solve(), first.marks(), first.bumped());
  }

  @Override
  public Part stashed(long group) {
    int blocks = units == 1 ? 0 : FirstSystem.blocks(units, group) + (group == 0 ? 1 : 0);
    return part(new byte[blocks * Slide.blockBytes(bits)], allBumped(group), new long[0]);
  }

  private Part part(byte[] first, byte[] marks, long[] bumped) {
    byte[] second = solveSecond(bumped);
    byte[] stash = second.length == 0 ? Part.words(bumped) : new byte[0];
    return Part.of(first, second, marks, Part.words(second.length / Slide.blockBytes(bits)), stash);
  }

  private byte[] allBumped(long group) {
    byte[] marks = new byte[(int) Slide.buckets(FirstSystem.blocks(units, group))];
    Arrays.fill(marks, (byte) Slide.PAIRS);
    return marks;
  }

  /**
   * The smallest system that holds the keys that a group has bumped, or all of a small set. It has
   * no bytes if there is none or they are none.
   */
  private byte[] solveSecond(long[] hashes) {
    if (hashes.length == 0 || hashes.length > MOST_SECOND_KEYS) {
      return new byte[0];
    }
    int fewest = Math.max(Slide.WINDOW_BLOCKS, Math.ceilDiv(hashes.length, Slide.UNKNOWNS));
    for (int blocks = fewest; blocks < fewest + MOST_SECOND_TRIES; blocks++) {
      var band = new Band(blocks);
      if (addAll(hashes, blocks, new Equations(1, bits), band)) {
        return band.solve(0, bits);
      }
    }
    return new byte[0];
  }

  private static boolean addAll(long[] hashes, int blocks, Equations one, Band band) {
    for (long hash : hashes) {
      long second = Slide.rehash(hash, blocks);
      one.set(0, (int) Slide.secondBlock(second, blocks), second, hash);
      if (!band.add(one, 0)) {
        return false;
      }
    }
    return true;
  }
}
