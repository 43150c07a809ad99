package io.mayhap.internal.family.line;

import static io.mayhap.internal.family.line.Line.BINS;
import static io.mayhap.internal.family.line.Line.BIN_BITS;
import static io.mayhap.internal.family.line.Line.MAX_ENTRY;
import static io.mayhap.internal.family.line.Line.STASHED_ENTRY;

import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** Cuts one group's keys into its blocks, and writes its directory. */
final class GroupSolver {
  private final long[] hashes;
  private final long allBins;
  private final long binsBefore;
  private final BlockSolver blockSolver;
  private final Payload payload;
  private final byte[] directory;
  private final LongStream.Builder stashed = LongStream.builder();

  /** Bins, buckets and blocks are counted from the group's first bucket. */
  private final int endBin;

  private final int firstBlock;
  private final int endBlock;

  private int key;

  GroupSolver(BucketGroup group, int bits, long[] hashes) {
    this.hashes = hashes;
    this.allBins = group.allBuckets() * BINS;
    this.binsBefore = group.firstBucket() * BINS;
    this.endBin = group.buckets() * BINS;
    this.firstBlock = group.firstBlock();
    this.endBlock = group.endBlock();
    this.blockSolver = new BlockSolver(bits);
    this.payload = new Payload(bits, endBlock - firstBlock);
    this.directory = new byte[group.buckets()];
  }

  Part solve() {
    int block = firstBlock;
    int firstBin = 0;
    int previousFirstBin = -1;
    while (firstBin < endBin) {
      int bucketStart = firstBin & -BINS;
      block = Math.max(block, firstBin >>> BIN_BITS);
      if (block == endBlock || block * BINS - firstBin > MAX_ENTRY) {
        firstBin = stash(bucketStart);
        continue;
      }
      key = blockSolver.solve(hashes, seek(firstBin));
      // No bucket's keys may lie in a block before its own.
      int cut = Math.min((block + 1) * BINS, key == hashes.length ? endBin : bin(key));
      boolean isSecondCut = cut < bucketStart + BINS && firstBin > bucketStart;
      if (cut > firstBin && !isSecondCut) {
        keep(block++, firstBin, cut);
        previousFirstBin = firstBin;
        firstBin = cut;
      } else if (firstBin == bucketStart) {
        firstBin = stash(bucketStart);
      } else if (previousFirstBin == bucketStart) {
        // The bucket needs two cuts although it had a new block: give that block back.
        block--;
        firstBin = stash(bucketStart);
      } else {
        // Undo the first cut, and start the bucket in this block.
        firstBin = bucketStart;
      }
    }
    return part();
  }

  Part stashEveryBucket() {
    Arrays.fill(directory, STASHED_ENTRY);
    return part();
  }

  /** An entry that overflows here is replaced next, when the following block is out of reach. */
  private void keep(int block, int firstBin, int cut) {
    payload.put(block - firstBlock, blockSolver.values());
    for (int start = (firstBin + BINS - 1) & -BINS; start < cut; start += BINS) {
      directory[start >>> BIN_BITS] = (byte) ((block + 1) * BINS - Math.min(cut, start + BINS));
    }
  }

  /** Returns the bin at which the next bucket starts. */
  private int stash(int bucketStart) {
    directory[bucketStart >>> BIN_BITS] = STASHED_ENTRY;
    Arrays.stream(hashes, seek(bucketStart), seek(bucketStart + BINS)).forEach(stashed);
    return bucketStart + BINS;
  }

  private int bin(int index) {
    return (int) (Hashes.scale(hashes[index], allBins) - binsBefore);
  }

  /** Moves to the first key of a bin or of a later one. */
  private int seek(int bin) {
    while (key > 0 && bin(key - 1) >= bin) {
      key--;
    }
    while (key < hashes.length && bin(key) < bin) {
      key++;
    }
    return key;
  }

  private Part part() {
    List<byte[]> pieces = new ArrayList<>(payload.pieces());
    pieces.add(directory);
    pieces.add(Part.words(stashed.build().toArray()));
    return new Part(pieces, 0);
  }
}
