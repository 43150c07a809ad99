package io.mayhap.family.gbf;

import static io.mayhap.family.gbf.Gbf.UNKNOWNS;
import static io.mayhap.format.container.LittleEndian.U64;
import static io.mayhap.format.container.LittleEndian.U8;

import io.mayhap.family.Hashes;
import io.mayhap.family.Kernel;

/** A key's place holds its first block's number, and in its low bits the way to its second. */
final class GbfKernel extends Kernel {
  private static final int DISTANCE_BITS = 22;
  private static final long DISTANCE_BIAS = 1L << (DISTANCE_BITS - 1);

  private final long shards;
  private final long bases;
  private final long seeds;
  private final long payload;

  GbfKernel(GbfLayout layout) {
    super(layout.container, layout.routingOffset, layout.stash);
    this.shards = layout.bases.ranges();
    this.bases = layout.bases.offset();
    this.seeds = layout.seeds;
    this.payload = layout.payload;
  }

  static long block(long place, int choice) {
    long first = place >>> DISTANCE_BITS;
    return choice == 0 ? first : first + (place & (2 * DISTANCE_BIAS - 1)) - DISTANCE_BIAS;
  }

  @Override
  public boolean mayContain(long key) {
    return query(key);
  }

  @Override
  public long locate(long hash) {
    long entry = bases + Hashes.scale(hash, shards) * Long.BYTES;
    long base = file.get(U64, entry);
    long blocks = file.get(U64, entry + Long.BYTES) - base;
    long first = Gbf.block(hash, 0, blocks);
    long distance = Gbf.block(hash, 1, blocks) - first;
    return blocks == 0 ? STASHED : ((base + first) << DISTANCE_BITS) + distance + DISTANCE_BIAS;
  }

  @Override
  protected int touch(long place) {
    return touchBlock(block(place, 0)) + touchBlock(block(place, 1));
  }

  @Override
  protected int mismatch(long hash, long place) {
    // The product is 0 if either block matches, with no branch between the two misses.
    return mismatch(hash, block(place, 0), 0) * mismatch(hash, block(place, 1), 1);
  }

  private int mismatch(long hash, long block, int choice) {
    long row = Gbf.row(hash, Byte.toUnsignedInt(file.get(U8, seeds + block)));
    return Parity.BEST.of(file, payload + block * UNKNOWNS, row) ^ Gbf.fingerprint(hash, choice);
  }

  private int touchBlock(long block) {
    return file.get(U8, payload + block * UNKNOWNS) + file.get(U8, seeds + block);
  }
}
