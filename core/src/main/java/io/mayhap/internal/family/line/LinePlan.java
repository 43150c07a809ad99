package io.mayhap.internal.family.line;

import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.Stash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Each group of buckets is a range. */
record LinePlan(long units, int bits) implements Plan {
  /**
   * The payload comes first, so that a load which overruns a block of the tail stays in the file.
   */
  static List<Column> columns(int bits) {
    List<Column> columns = new ArrayList<>();
    for (int plane = 0; plane < Line.planes(bits); plane++) {
      columns.add(Column.joined("plane" + plane));
    }
    if (Line.tailBits(bits) > 0) {
      columns.add(Column.joined("tail"));
    }
    columns.add(Column.joined("directory"));
    columns.add(Column.joined(Stash.NAME));
    return columns;
  }

  @Override
  public List<Column> columns() {
    return columns(bits);
  }

  @Override
  public long ranges() {
    return Math.ceilDiv(units, BucketGroup.BUCKETS);
  }

  @Override
  public long rangeOf(long hash) {
    return Hashes.scale(hash, units) / BucketGroup.BUCKETS;
  }

  @Override
  public int maxRangeKeys() {
    return 2 * BucketGroup.BUCKETS * Line.UNKNOWNS;
  }

  @Override
  public long solverBytes() {
    return 4L * Long.BYTES * maxRangeKeys();
  }

  @Override
  public Part solve(long range, long[] hashes, int count) {
    return solver(range, Arrays.copyOf(hashes, count)).solve();
  }

  @Override
  public Part stashed(long range) {
    return solver(range, new long[0]).stashEveryBucket();
  }

  private GroupSolver solver(long group, long[] hashes) {
    return new GroupSolver(new BucketGroup(units, group), bits, hashes);
  }
}
