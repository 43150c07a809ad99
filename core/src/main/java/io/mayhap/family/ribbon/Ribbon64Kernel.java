package io.mayhap.family.ribbon;

import static io.mayhap.family.ribbon.Ribbon.NARROW;
import static io.mayhap.format.container.LittleEndian.U64;

import io.mayhap.family.Hashes;

/** A key is a member when its row is orthogonal to every column of its window. */
final class Ribbon64Kernel extends RibbonKernel {
  Ribbon64Kernel(RibbonLayout layout) {
    super(layout);
  }

  @Override
  public boolean mayContain(long key) {
    return query(key);
  }

  @Override
  public long locate(long hash) {
    return place(Hashes.scale(hash, shards), hash * shards, NARROW);
  }

  @Override
  protected int touch(long start) {
    return touch(start, NARROW);
  }

  @Override
  protected int mismatch(long hash, long start) {
    // The row is shifted once to meet the two blocks, rather than each column to meet the row.
    long row = Ribbon.narrowRow(hash);
    long firstRow = row << start;
    long secondRow = row >>> 1 >>> ~start;
    long first = blockOf(start, NARROW);
    long second = blockOf(start + NARROW - 1, NARROW);
    int counts = 0;
    for (long at = 0; at < (long) bits * Long.BYTES; at += Long.BYTES) {
      counts |=
          Long.bitCount(
              (file.get(U64, first + at) & firstRow) ^ (file.get(U64, second + at) & secondRow));
    }
    return counts & 1;
  }
}
