package io.mayhap.internal.build;

import io.mayhap.Progress;
import java.io.IOException;

/**
 * Some of a build's routing hashes, within a store's budget. It lets a build that is spread over
 * machines sort and solve each share with the code that one machine uses for the whole.
 */
public final class TaskHashes {
  private final SpillPool store;
  private final SpillBuffer tape;

  public TaskHashes(SpillPool store) {
    this.store = store;
    this.tape = new SpillBuffer(store);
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
    tape.append(hashes, count);
  }

  /** Hands over the distinct hashes in unsigned order, which uses the share up. */
  public void sortTo(HashSink sink) throws IOException {
    HashCursor cursor = HashCursor.draining(new PartitionSorter(store, tape.hashes()).sort(tape));
    for (; cursor.hasNext(); cursor.position = cursor.limit) {
      sink.add(cursor.window, cursor.limit);
    }
  }

  /** Solves a span, whose hashes were added once each and in order. It uses the share up. */
  public void solveTo(PartSink sink, PlanRanges span) throws IOException {
    long keys = tape.hashes();
    new RangeSolver(span, HashCursor.draining(tape), keys, store, sink, Progress.NONE).run();
  }
}
