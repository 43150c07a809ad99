package io.mayhap.internal.family.slide;

import static io.mayhap.internal.family.slide.Slide.BLOCK_BITS;
import static io.mayhap.internal.family.slide.Slide.BUCKET_BITS;
import static io.mayhap.internal.family.slide.Slide.UNKNOWNS;

import io.mayhap.internal.family.Hashes;
import java.util.Arrays;

/**
 * Places one group's keys, and bumps those that do not fit. Buckets go from left to right, but
 * within one the keys go from the highest bin down, since the lowest meet the rows of the bucket
 * before. So the first contradiction sets the bucket's mark.
 */
final class FirstSystem {
  /** Splitting costs a block's worth of bumps, which only a large group can spare. */
  private static final int FEWEST_BUCKETS_TO_SPLIT = 200;

  private final long bins;
  private final long firstBin;
  private final RightSides sides;
  private final long[] hashes;
  private final byte[] marks;
  private final Band band;

  /** Where each bucket starts among the hashes, and among the equations. */
  private final int[] firstHashes;

  private final int[] firstEquations;

  /** The hashes are those of the group, in unsigned order. */
  FirstSystem(long units, long group, RightSides sides, Band band) {
    int blocks = blocks(units, group);
    this.bins = units * UNKNOWNS;
    this.firstBin = group << Slide.GROUP_BITS;
    this.sides = sides;
    this.hashes = sides.hashes();
    this.marks = new byte[(int) Slide.buckets(blocks)];
    this.band = band;
    band.start(blocks + 1, sides.count(), sides.mustBeFree());
    this.firstHashes = new int[marks.length + 1];
    this.firstEquations = new int[marks.length + 1];

    int split = marks.length < FEWEST_BUCKETS_TO_SPLIT ? 0 : marks.length / 2;
    for (int bucket = 0; bucket < marks.length; bucket++) {
      // The keys before reach into the first block of a group or lane, which is so left to them.
      boolean startsAfresh = bucket == 0 ? group > 0 : bucket == split;
      marks[bucket] = (byte) (startsAfresh ? Slide.pairOf(UNKNOWNS) : 0);
      writeEquations(bucket);
    }
    band.addInTwoLanes(firstEquations[split], firstEquations[marks.length], this::bumpFrom);
  }

  /** How many blocks of bins a group has. */
  static int blocks(long units, long group) {
    return (int) Math.min(Slide.GROUP_BLOCKS, units - group * Slide.GROUP_BLOCKS);
  }

  byte[] marks() {
    return marks;
  }

  /** Their places among the hashes, in order. */
  int[] bumped() {
    int[] ends = new int[marks.length];
    Arrays.setAll(ends, this::firstAboveMark);
    int count = 0;
    for (int bucket = 0; bucket < marks.length; bucket++) {
      count += ends[bucket] - firstHashes[bucket];
    }
    int[] bumped = new int[count];
    for (int bucket = 0, at = 0; bucket < marks.length; bucket++) {
      for (int key = firstHashes[bucket]; key < ends[bucket]; key++) {
        bumped[at++] = key;
      }
    }
    return bumped;
  }

  private void writeEquations(int bucket) {
    firstHashes[bucket + 1] = firstFromBin((bucket + 1) << BUCKET_BITS);
    int index = firstEquations[bucket];
    for (int at = firstHashes[bucket + 1] - 1, last = firstAboveMark(bucket); at >= last; at--) {
      band.set(index++, bin(hashes[at]) >>> BLOCK_BITS, hashes[at], sides.of(at));
    }
    firstEquations[bucket + 1] = index;
  }

  /**
   * Bumps the pair of bins whose equation was contradicted, and all below it. That pair's rows are
   * its lane's latest, so no row that stays was reduced by them. Returns the next bucket's start.
   */
  private int bumpFrom(int contradicted) {
    int bucket = band.first(contradicted) >>> BUCKET_BITS;
    int end = firstHashes[bucket + 1];
    long hash = hashes[end - 1 - (contradicted - firstEquations[bucket])];
    marks[bucket] = (byte) (Slide.pairOf(bin(hash)) + 1);
    for (int index = firstEquations[bucket] + end - firstAboveMark(bucket);
        index < contradicted;
        index++) {
      band.remove(index);
    }
    return firstEquations[bucket + 1];
  }

  private int firstAboveMark(int bucket) {
    return marks[bucket] == 0
        ? firstHashes[bucket]
        : firstFromBin((bucket << BUCKET_BITS) + 2 * Byte.toUnsignedInt(marks[bucket]));
  }

  /** The index of the first hash that lies in this bin or a later one. */
  private int firstFromBin(int bin) {
    int low = 0;
    int high = sides.count();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (bin(hashes[middle]) < bin) {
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
