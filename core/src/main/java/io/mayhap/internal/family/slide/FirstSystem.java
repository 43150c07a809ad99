package io.mayhap.internal.family.slide;

import static io.mayhap.internal.family.slide.Slide.BLOCK_BITS;
import static io.mayhap.internal.family.slide.Slide.BUCKET_BITS;
import static io.mayhap.internal.family.slide.Slide.UNKNOWNS;

import io.mayhap.internal.family.Hashes;
import java.util.Arrays;

/** Places one group's keys, bucket by bucket from the left, and bumps those that do not fit. */
final class FirstSystem {
  private final long bins;
  private final long firstBin;
  private final long[] hashes;
  private final Band band;
  private final byte[] marks;

  /** What the band gave for each hash, to take it back by. */
  private final int[] rowOfKey;

  private long[] bumped = new long[Slide.GROUP_BLOCKS];
  private int bumpedCount;

  /** {@code hashes} are those of the group, in unsigned order. */
  FirstSystem(long units, long group, int bits, long[] hashes) {
    int blocks = blocks(units, group);
    this.bins = units * UNKNOWNS;
    this.firstBin = group << Slide.GROUP_BITS;
    this.hashes = hashes;
    this.rowOfKey = new int[hashes.length];
    this.band = new Band(blocks + 1, bits);
    this.marks = new byte[(int) Slide.buckets(blocks)];
    for (int bucket = 0, from = 0, to; bucket < marks.length; bucket++, from = to) {
      to = endOfBucket(from, bucket);
      // The group before reaches into this one's first block, and so owns it.
      int least = bucket == 0 && group > 0 ? Slide.pairOf(UNKNOWNS) : 0;
      marks[bucket] = (byte) place(from, to, least);
    }
  }

  /** How many blocks of bins a group has. */
  static int blocks(long units, long group) {
    return (int) Math.min(Slide.GROUP_BLOCKS, units - group * Slide.GROUP_BLOCKS);
  }

  byte[] marks() {
    return marks;
  }

  /** In unsigned order. */
  long[] bumped() {
    return Arrays.copyOf(bumped, bumpedCount);
  }

  byte[] solve() {
    return band.solve(firstBin == 0 ? 0 : 1);
  }

  /**
   * Adds a bucket's keys from its highest bin down, since the lowest ones meet the most rows of the
   * bucket before. Returns its mark: the number of pairs of bins that are bumped.
   */
  private int place(int from, int to, int leastMark) {
    int mark = leastMark;
    int at = to;
    for (; at > from; at--) {
      long hash = hashes[at - 1];
      int bin = bin(hash);
      if (Slide.pairOf(bin) < leastMark) {
        break;
      }
      int row = band.add(bin >>> BLOCK_BITS, Slide.equation(hash), (int) hash);
      rowOfKey[at - 1] = row;
      if (row == Band.CONTRADICTED) {
        mark = Slide.pairOf(bin) + 1;
        for (; at < to && Slide.pairOf(bin(hashes[at])) < mark; at++) {
          band.remove(rowOfKey[at]);
        }
        break;
      }
    }
    bump(from, at);
    return mark;
  }

  private void bump(int from, int to) {
    if (to - from > bumped.length - bumpedCount) {
      bumped = Arrays.copyOf(bumped, 2 * (bumpedCount + to - from));
    }
    System.arraycopy(hashes, from, bumped, bumpedCount, to - from);
    bumpedCount += to - from;
  }

  private int endOfBucket(int from, int bucket) {
    int low = from;
    int high = hashes.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (bin(hashes[middle]) >>> BUCKET_BITS <= bucket) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private int bin(long hash) {
    return (int) (Hashes.scale(hash, bins) - firstBin);
  }
}
