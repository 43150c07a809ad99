package io.mayhap.internal.build;

import java.io.IOException;

/**
 * Some of a build's routing hashes, within a pool's budget. It lets a build that is spread over
 * machines sort and solve each subset with the code that one machine uses for the whole.
 */
public final class HashSubset {
  private final SpillPool pool;
  private final SpillBuffer buffer;

  public HashSubset(SpillPool pool) {
    this.pool = pool;
    this.buffer = new SpillBuffer(pool);
  }

  /** Takes hashes a batch at a time. The array is the caller's again after the call. */
  public interface HashSink {
    void add(long[] hashes, int count) throws IOException;
  }

  /** Leaves the distinct ones of the first hashes at the start, in order. Returns their number. */
  public static int sortDistinct(long[] hashes, int count, long[] scratch) {
    return HashSort.sortDistinct(hashes, count, scratch);
  }

  public void add(long[] hashes, int count) throws IOException {
    buffer.append(hashes, count);
  }

  /** Hands over the distinct hashes in unsigned order, which uses the subset up. */
  public void sortTo(HashSink sink) throws IOException {
    HashCursor cursor =
        HashCursor.draining(new PartitionSorter(pool, buffer.hashes()).sort(buffer));
    for (; cursor.hasNext(); cursor.position = cursor.limit) {
      sink.add(cursor.window, cursor.limit);
    }
  }

  /** Solves some ranges, whose hashes were added once each and in order. It uses the subset up. */
  public void solveTo(PartSink sink, PlanRanges ranges) throws IOException {
    long keys = buffer.hashes();
    new RangeSolver(ranges, HashCursor.draining(buffer), keys, pool, sink, (done, total) -> {})
        .run();
  }
}
