package io.mayhap.spark.build;

import io.mayhap.internal.build.PlanRanges;
import io.mayhap.internal.build.TaskHashes;
import java.io.IOException;

/** Picks a span's hashes out of consecutive slices. */
final class RangeKeys implements Slice.Reader {
  private final PlanRanges span;
  private final TaskHashes share;
  private final HashTally tally = new HashTally();
  private long previous;
  private boolean complete;

  RangeKeys(PlanRanges span, TaskHashes share) {
    this.span = span;
    this.share = share;
  }

  @Override
  public boolean take(long[] hashes, int count) throws IOException {
    int kept = 0;
    for (int i = 0; i < count && !complete; i++) {
      long range = span.plan().rangeOf(hashes[i]);
      complete = range >= span.end();
      if (range >= span.first() && !complete) {
        if (tally.count() > 0 && Long.compareUnsigned(previous, hashes[i]) >= 0) {
          throw new IOException("a temporary file of sorted keys is damaged");
        }
        previous = hashes[i];
        tally.add(previous);
        hashes[kept++] = previous;
      }
    }
    share.add(hashes, kept);
    return !complete;
  }

  /** Whether a hash of a later span has been seen. */
  boolean isComplete() {
    return complete;
  }

  HashTally tally() {
    return tally;
  }
}
