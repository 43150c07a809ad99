package io.mayhap.internal.family.ribbon;

import io.mayhap.internal.family.ByteLanes;
import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.jit.Reads;

/** What both widths share. A key's place is its start, counted from the first shard's. */
abstract class RibbonKernel extends Kernel {
  /**
   * The JIT unrolls a loop of fixed length. Columns past the last are read too, and not used: the
   * sections after the solution keep them within the file.
   */
  static final int COLUMNS_AT_ONCE = 8;

  private static final long ODD_BITS = 0xaaaaaaaaaaaaaaaaL;
  private static final long ODD_PAIRS = 0xccccccccccccccccL;
  private static final long ODD_NIBBLES = 0xf0f0f0f0f0f0f0f0L;

  final long shards;
  final int bits;

  private final long bases;
  private final long solution;
  private final long blockBytes;

  RibbonKernel(RibbonLayout layout) {
    super(layout.container, layout.routingOffset, layout.stash());
    this.shards = layout.bases.ranges();
    this.bits = layout.header.bits();
    this.bases = layout.bases.offset();
    this.solution = layout.solution;
    this.blockBytes = layout.blockBytes;
  }

  final long shard(long route) {
    return Hashes.scale(route, shards);
  }

  /** A word whose parity is that of the row times one column of its window. */
  abstract long product(long hash, long start, long firstColumn, long column);

  /** The hash that a key's row comes from. */
  abstract long rowHash(long route);

  /** What the columns' parities must be. */
  abstract int result(long hash);

  @Override
  public final int mismatch(long route, long start) {
    long hash = rowHash(route);
    int parities = parities(hash, start, 0);
    for (int column = COLUMNS_AT_ONCE; column < bits; column += COLUMNS_AT_ONCE) {
      parities |= parities(hash, start, column) << column;
    }
    return (parities ^ result(hash)) << (Integer.SIZE - bits);
  }

  /** Eight reads written out are more than the JIT will inline, so a loop fills the locals. */
  int parities(long hash, long start, long firstColumn) {
    long a = 0;
    long b = 0;
    long c = 0;
    long d = 0;
    long e = 0;
    long f = 0;
    long g = 0;
    long h = 0;
    for (int column = 0; column < COLUMNS_AT_ONCE; column++) {
      a = b;
      b = c;
      c = d;
      d = e;
      e = f;
      f = g;
      g = h;
      h = product(hash, start, firstColumn, column);
    }
    return paritiesOf(a, b, c, d, e, f, g, h);
  }

  final long place(long shard, long hash, int width) {
    long base = Reads.u64(file, bases + shard * Long.BYTES);
    long blocks = Reads.u64(file, bases + (shard + 1) * Long.BYTES) - base;
    return unlessStashed(base * width + Ribbon.start(hash, blocks * width, width), blocks == 0);
  }

  /** The offset of the block that holds a slot. */
  final long blockOf(long slot, int width) {
    return solution + (slot >>> Integer.numberOfTrailingZeros(width)) * blockBytes;
  }

  final int touchWindow(long start, int width) {
    long last = blockOf(start + width - 1, width) + blockBytes - 1;
    int seen = Reads.u8(file, last);
    for (long at = blockOf(start, width); at < last; at += Reads.LINE_BYTES) {
      seen += Reads.u8(file, at);
    }
    return seen;
  }

  /**
   * Bit i is the parity of the i-th word. On AArch64, eight population counts take twice as long.
   */
  static int paritiesOf(long a, long b, long c, long d, long e, long f, long g, long h) {
    long low = merge(merge(a, b, ODD_BITS, 1), merge(c, d, ODD_BITS, 1), ODD_PAIRS, 2);
    long high = merge(merge(e, f, ODD_BITS, 1), merge(g, h, ODD_BITS, 1), ODD_PAIRS, 2);
    return ByteLanes.fold(merge(low, high, ODD_NIBBLES, 4));
  }

  /** Folds the first word into the even fields of so many bits, and the second into the odd. */
  private static long merge(long first, long second, long oddFields, int width) {
    long swapped = (first ^ second) & oddFields;
    return (first ^ swapped) ^ Long.rotateRight(second ^ swapped, width);
  }
}
