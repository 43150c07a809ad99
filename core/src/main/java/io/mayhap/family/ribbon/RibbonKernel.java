package io.mayhap.family.ribbon;

import static io.mayhap.format.container.LittleEndian.U64;
import static io.mayhap.format.container.LittleEndian.U8;

import io.mayhap.family.CacheLine;
import io.mayhap.family.Kernel;

/** What both widths share. A key's place is its start, counted from the first shard's. */
abstract class RibbonKernel extends Kernel {

  final long shards;
  final int bits;

  private final long bases;
  private final long solution;
  private final long blockBytes;

  RibbonKernel(RibbonLayout layout) {
    super(layout.container, layout.routingOffset, layout.stash);
    this.shards = layout.bases.ranges();
    this.bits = layout.container.header().bits();

    this.bases = layout.bases.offset();
    this.solution = layout.solution;
    this.blockBytes = layout.blockBytes;
  }

  final long place(long shard, long hash, int width) {
    long base = file.get(U64, bases + shard * Long.BYTES);
    long blocks = file.get(U64, bases + (shard + 1) * Long.BYTES) - base;
    return blocks == 0 ? STASHED : base * width + Ribbon.start(hash, blocks * width, width);
  }

  /** The offset of the block that holds a slot. */
  final long blockOf(long slot, int width) {
    return solution + (slot >>> Integer.numberOfTrailingZeros(width)) * blockBytes;
  }

  final int touch(long start, int width) {
    long last = blockOf(start + width - 1, width) + blockBytes - 1;
    int seen = file.get(U8, last);
    for (long at = blockOf(start, width); at < last; at += CacheLine.BYTES) {
      seen += file.get(U8, at);
    }
    return seen;
  }
}
