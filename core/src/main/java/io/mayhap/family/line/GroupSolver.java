package io.mayhap.family.line;

import static io.mayhap.family.line.Line.BINS;
import static io.mayhap.family.line.Line.BIN_BITS;
import static io.mayhap.family.line.Line.GROUP_BUCKETS;

import io.mayhap.family.Hashes;
import io.mayhap.family.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Cuts one group's keys into blocks, and writes its directory. Bins are counted from its start. */
final class GroupSolver {
  private final long[] hashes;
  private final long allBins;
  private final long binsBefore;
  private final int buckets;
  private final BlockSolver blockSolver;
  private final Payload payload;
  private final BitSet stashedBuckets = new BitSet();

  /** The bin at which each block starts. A bucket opens two blocks at most. */
  private final int[] firstBins;

  private int blocks;

  GroupSolver(long allBuckets, long group, int bits, long[] hashes) {
    this.hashes = hashes;
    this.allBins = allBuckets * BINS;
    this.binsBefore = group * GROUP_BUCKETS * BINS;
    this.buckets = (int) Math.min(GROUP_BUCKETS, allBuckets - group * GROUP_BUCKETS);
    this.firstBins = new int[2 * buckets];
    this.blockSolver = new BlockSolver(bits);
    this.payload = new Payload(bits, firstBins.length);
  }

  Part solve() {
    int firstBin = 0;
    int firstKey = 0;
    while (firstBin < buckets * BINS) {
      int end = blockSolver.solve(hashes, firstKey);
      int cut = end == hashes.length ? buckets * BINS : bin(end);
      int bucketStart = firstBin & -BINS;
      boolean isSecondCut = cut < bucketStart + BINS && firstBin > bucketStart;
      if (cut > firstBin && !isSecondCut) {
        payload.put(blocks, blockSolver.values());
        firstBins[blocks++] = firstBin;
        firstBin = cut;
      } else if (firstBin == bucketStart) {
        firstBin = stash(bucketStart);
      } else if (firstBins[blocks - 1] == bucketStart) {
        // The bucket needs two cuts although it had a new block: give that block back.
        blocks--;
        firstBin = stash(bucketStart);
      } else {
        // Drop the block that the first cut opened, and start the bucket in a new one.
        firstBin = bucketStart;
      }
      firstKey = firstKeyFrom(firstBin, end);
    }
    return part();
  }

  Part stashEveryBucket() {
    stashedBuckets.set(0, buckets);
    return part();
  }

  /** Returns the bin at which the next bucket starts. */
  private int stash(int bucketStart) {
    stashedBuckets.set(bucketStart >>> BIN_BITS);
    return bucketStart + BINS;
  }

  private int bin(int key) {
    return (int) (Hashes.scale(hashes[key], allBins) - binsBefore);
  }

  private int firstKeyFrom(int bin, int near) {
    int key = near;
    while (key > 0 && bin(key - 1) >= bin) {
      key--;
    }
    while (key < hashes.length && bin(key) < bin) {
      key++;
    }
    return key;
  }

  private Part part() {
    List<byte[]> pieces = new ArrayList<>(payload.pieces(blocks));
    pieces.add(Part.words(blocks));
    pieces.add(directory());
    pieces.add(Part.words(stashedHashes()));
    return new Part(pieces, 0);
  }

  private byte[] directory() {
    byte[] directory = new byte[buckets * Character.BYTES];
    int block = 0;
    for (int bucket = 0; bucket < buckets; bucket++) {
      int start = bucket * BINS;
      while (block + 1 < blocks && firstBins[block + 1] <= start) {
        block++;
      }
      int cut = block + 1 < blocks ? Math.min(BINS, firstBins[block + 1] - start) : BINS;
      int entry = block * BINS + (BINS - cut);
      if (stashedBuckets.get(bucket)) {
        entry = Line.STASHED_ENTRY;
      } else if (entry >= Line.STASHED_ENTRY) {
        throw new AssertionError("directory entry " + entry + " overflows");
      }
      directory[2 * bucket] = (byte) entry;
      directory[2 * bucket + 1] = (byte) (entry >>> Byte.SIZE);
    }
    return directory;
  }

  private long[] stashedHashes() {
    if (stashedBuckets.isEmpty()) {
      return new long[0];
    }
    long[] stashed = new long[hashes.length];
    int count = 0;
    for (int key = 0; key < hashes.length; key++) {
      if (stashedBuckets.get(bin(key) >>> BIN_BITS)) {
        stashed[count++] = hashes[key];
      }
    }
    return Arrays.copyOf(stashed, count);
  }
}
