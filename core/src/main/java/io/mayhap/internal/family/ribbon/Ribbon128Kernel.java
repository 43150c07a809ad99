package io.mayhap.internal.family.ribbon;

import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.family.ribbon.Ribbon.WIDE;

import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.jit.IndexedHandles;
import io.mayhap.internal.jit.Reads;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;

/** A key is a member when its row times each column of its window gives its result's bit. */
final class Ribbon128Kernel extends RibbonKernel {
  private static final int WORD_BYTES = WIDE / Byte.SIZE;

  /** The same half of several columns' words, by {@code (segment, offset, column)}. */
  private static final VarHandle HALVES = IndexedHandles.of(U64, COLUMNS_AT_ONCE, 2);

  private final long seeds;

  Ribbon128Kernel(RibbonLayout layout) {
    super(layout);
    this.seeds = layout.seeds.offset();
  }

  @Override
  public long locate(long route) {
    long hash = rowHash(route);
    return unlessStashed(place(shard(route), hash, WIDE), hash == 0);
  }

  @Override
  public int touch(long route, long start) {
    return touchWindow(start, WIDE);
  }

  @Override
  int result(long hash) {
    return Ribbon.result(hash);
  }

  @Override
  long product(long hash, long start, long firstColumn, long column) {
    // A window lies across three half words. The row is shifted once to meet them.
    long low = Ribbon.lowRow(hash);
    long high = Ribbon.highRow(hash);
    long firstRow = low << start;
    long secondRow = (high << start) | (low >>> 1 >>> ~start);
    long thirdRow = high >>> 1 >>> ~start;
    long first = halfOf(start, firstColumn);
    long second = halfOf(start + Long.SIZE, firstColumn);
    long third = halfOf(start + WIDE - 1, firstColumn);
    MemorySegment bytes = Reads.typed(file);
    return ((long) HALVES.get(bytes, first, column) & firstRow)
        ^ ((long) HALVES.get(bytes, second, column) & secondRow)
        ^ ((long) HALVES.get(bytes, third, column) & thirdRow);
  }

  /** The key's hash under its shard's own seed. */
  @Override
  long rowHash(long route) {
    long seed = Reads.u64(file, seeds + shard(route) * Long.BYTES);
    return Mixer.fold(scatter(Mixer.unscatter(route) - routingOffset + seed));
  }

  /** The offset of the 64 bits of a column that hold a slot. */
  private long halfOf(long slot, long column) {
    return blockOf(slot, WIDE) + column * WORD_BYTES + ((slot & Long.SIZE) >>> 3);
  }
}
