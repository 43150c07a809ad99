package io.mayhap.family.ribbon;

import static io.mayhap.family.ribbon.Ribbon.WIDE;
import static io.mayhap.format.container.LittleEndian.U64;

import io.mayhap.family.Hashes;
import io.mayhap.format.container.Mixer;

/** A key is a member when its row times each column of its window gives its result's bit. */
final class Ribbon128Kernel extends RibbonKernel {
  private static final long WORD_BYTES = WIDE / Byte.SIZE;

  private final long seeds;

  Ribbon128Kernel(RibbonLayout layout) {
    super(layout);
    this.seeds = layout.seeds.offset();
  }

  @Override
  public boolean mayContain(long key) {
    return query(key);
  }

  @Override
  public long locate(long route) {
    long hash = rehash(route);
    return hash == 0 ? STASHED : place(Hashes.scale(route, shards), hash, WIDE);
  }

  @Override
  protected int touch(long start) {
    return touch(start, WIDE);
  }

  @Override
  protected int mismatch(long route, long start) {
    // A window lies across three half words. The row is shifted once to meet them.
    long hash = rehash(route);
    long low = Ribbon.lowRow(hash);
    long high = Ribbon.highRow(hash);
    long firstRow = low << start;
    long secondRow = (high << start) | (low >>> 1 >>> ~start);
    long thirdRow = high >>> 1 >>> ~start;
    long first = halfOf(start);
    long second = halfOf(start + Long.SIZE);
    long third = halfOf(start + WIDE - 1);
    int result = Ribbon.result(hash);
    int mismatch = 0;
    for (long at = 0; at < bits * WORD_BYTES; at += WORD_BYTES) {
      long products =
          (file.get(U64, first + at) & firstRow)
              ^ (file.get(U64, second + at) & secondRow)
              ^ (file.get(U64, third + at) & thirdRow);
      mismatch |= Long.bitCount(products) ^ result;
      result >>>= 1;
    }
    return mismatch & 1;
  }

  /** The key's hash under its shard's own seed. */
  private long rehash(long route) {
    long seed = file.get(U64, seeds + Hashes.scale(route, shards) * Long.BYTES);
    return mix(Mixer.unmix(route) - routingOffset + seed);
  }

  /** The offset of the 64 bits of column 0 that hold a slot. */
  private long halfOf(long slot) {
    return blockOf(slot, WIDE) + ((slot & Long.SIZE) >>> 3);
  }
}
