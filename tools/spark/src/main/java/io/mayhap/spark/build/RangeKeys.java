package io.mayhap.spark.build;

import io.mayhap.internal.stages.StageTask;
import io.mayhap.internal.stages.StagedPlan;
import java.io.IOException;

/** Picks the hashes of some ranges out of consecutive slices. */
final class RangeKeys implements Slice.Reader {
  private final StagedPlan plan;
  private final long first;
  private final long end;
  private final StageTask task;
  private final HashTally tally = new HashTally();
  private long previous;
  private boolean complete;

  /** The ranges run from {@code first} up to but not including {@code end}. */
  RangeKeys(StagedPlan plan, long first, long end, StageTask task) {
    this.plan = plan;
    this.first = first;
    this.end = end;
    this.task = task;
  }

  @Override
  public boolean take(long[] hashes, int count) throws IOException {
    int kept = 0;
    for (int i = 0; i < count && !complete; i++) {
      long range = plan.rangeOf(hashes[i]);
      complete = range >= end;
      if (range >= first && !complete) {
        if (tally.count() > 0 && Long.compareUnsigned(previous, hashes[i]) >= 0) {
          throw new IOException("a temporary file of sorted keys is damaged");
        }
        previous = hashes[i];
        tally.add(previous);
        hashes[kept++] = previous;
      }
    }
    task.add(hashes, kept);
    return !complete;
  }

  /** Whether a hash of a later range has been seen. */
  boolean isComplete() {
    return complete;
  }

  HashTally tally() {
    return tally;
  }
}
