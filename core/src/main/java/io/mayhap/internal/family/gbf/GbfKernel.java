package io.mayhap.internal.family.gbf;

import static io.mayhap.internal.family.gbf.Gbf.UNKNOWNS;

import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.jit.Reads;
import java.lang.foreign.MemorySegment;

/** A key's place is its shard: the first block's number, and in the low bits how many it has. */
final class GbfKernel extends Kernel {
  private static final int SIZE_BITS = 21;
  private static final long SIZE_MASK = (1 << SIZE_BITS) - 1;

  private final long shards;
  private final MemorySegment bases;
  private final MemorySegment seeds;
  private final MemorySegment payload;

  GbfKernel(GbfLayout layout) {
    super(layout.container, layout.routingOffset, layout.stash());
    this.shards = layout.bases.ranges();
    this.bases = file.asSlice(layout.bases.offset());
    this.seeds = file.asSlice(layout.seeds);
    this.payload = file.asSlice(layout.payload);
  }

  static long block(long hash, long place, int choice) {
    return (place >>> SIZE_BITS) + Gbf.block(hash, choice, place & SIZE_MASK);
  }

  @Override
  public long locate(long hash) {
    long entry = Hashes.scale(hash, shards) * Long.BYTES;
    long base = Reads.u64(bases, entry);
    long blocks = Reads.u64(bases, entry + Long.BYTES) - base;
    return unlessStashed(((base << SIZE_BITS) | blocks) & Long.MAX_VALUE, blocks == 0);
  }

  @Override
  public int touch(long hash, long place) {
    return touchBlock(block(hash, place, 0)) + touchBlock(block(hash, place, 1));
  }

  @Override
  public int mismatch(long hash, long place) {
    // The product is 0 if either block matches, with no branch between the two misses.
    return mismatch(hash, block(hash, place, 0), 0) * mismatch(hash, block(hash, place, 1), 1);
  }

  private int mismatch(long hash, long block, int choice) {
    long row = Gbf.row(hash, Byte.toUnsignedInt(Reads.u8(seeds, block)));
    return Gbf.parity(payload, block * UNKNOWNS, row) ^ Gbf.fingerprint(hash, choice);
  }

  private int touchBlock(long block) {
    return Reads.u8(payload, block * UNKNOWNS) + Reads.u8(seeds, block);
  }
}
