package io.mayhap.spark.build;

import io.mayhap.internal.stages.StageTask;
import io.mayhap.internal.stages.StagedPlan;
import java.io.IOException;
import java.util.Arrays;

/** Picks the hashes or pairs of some ranges out of consecutive slices. */
final class RangeKeys implements Slice.Reader {
  private final StagedPlan plan;
  private final int words;
  private final long first;
  private final long end;
  private final StageTask task;
  private final HashTally tally = new HashTally();
  private final long[] previous = new long[2];
  private boolean complete;

  /** The ranges run from {@code first} up to but not including {@code end}. */
  RangeKeys(StagedPlan plan, int words, long first, long end, StageTask task) {
    this.plan = plan;
    this.words = words;
    this.first = first;
    this.end = end;
    this.task = task;
  }

  @Override
  public boolean take(long[] hashes, int count) throws IOException {
    int kept = 0;
    for (int i = 0; i + words <= count && !complete; i += words) {
      long range = plan.rangeOf(hashes[i]);
      complete = range >= end;
      if (range >= first && !complete) {
        if (tally.count() > 0
            && Arrays.compareUnsigned(previous, 0, words, hashes, i, i + words) >= 0) {
          throw new IOException("a temporary file of sorted keys is damaged");
        }
        tally.add(hashes, i, words);
        for (int word = 0; word < words; word++) {
          previous[word] = hashes[i + word];
          hashes[kept++] = previous[word];
        }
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
