package io.mayhap.internal.build;

import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.Plan;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Deals a plan's ranges out to threads, and hands their parts to the sink in order. */
public final class RangeSolver {
  /** How many ranges a thread may run ahead of the slowest. */
  private static final int LEAD = 2;

  private final PlanRanges ranges;
  private final Plan plan;
  private final SpillPool pool;
  private final PartSink sink;
  private final StepListener progress;
  private final int threads;

  private final Object dealing = new Object();
  private final HashCursor cursor;
  private final int rangeKeys;
  private long[] gathered = {};
  private long nextToDeal;

  private final Map<Long, Solved> waiting = new HashMap<>();
  private long nextToAssemble;
  private boolean failed;

  /** A range's hashes: in the array, or on the buffer if there are too many to solve. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Range(long index, long[] hashes, @Nullable SpillBuffer overflow) {}

  private record Solved(Part part, @Nullable SpillBuffer overflow) {}

  RangeSolver(
      PlanRanges ranges,
      HashCursor cursor,
      long keys,
      SpillPool pool,
      PartSink sink,
      StepListener progress) {
    this.ranges = ranges;
    this.plan = ranges.plan();
    this.nextToDeal = ranges.first();
    this.nextToAssemble = ranges.first();
    this.cursor = cursor;
    this.pool = pool;
    this.sink = sink;
    this.progress = progress;
    this.rangeKeys = (int) Math.min(keys, plan.maxRangeKeys());
    long affordable = pool.budget().workBytes() / Math.max(1, plan.solverBytes());
    int most = Math.clamp(Math.min(affordable, ranges.count()), 1, pool.budget().threads());
    this.threads = Workers.threadsFor(keys, most);
  }

  /** Solves some ranges from their distinct hashes, which are in order, and uses those up. */
  public static void solve(PlanRanges ranges, SpillBuffer hashes, SpillPool pool, PartSink sink)
      throws IOException {
    HashCursor cursor = HashCursor.draining(hashes);
    new RangeSolver(ranges, cursor, hashes.hashes(), pool, sink, (done, total) -> {}).run();
  }

  void run() throws IOException {
    long solverBytes = plan.solverBytes() / Math.max(1, plan.maxRangeKeys()) * rangeKeys;
    WorkingMemory memory = WorkingMemory.claim(threads * solverBytes);
    try {
      gathered = new long[rangeKeys];
      Workers.run(Collections.<Workers.Worker>nCopies(threads, this::step));
    } finally {
      memory.release();
    }
  }

  private boolean step() throws IOException, InterruptedException {
    boolean ended = false;
    try {
      Range range = deal();
      if (range != null) {
        Part part =
            range.overflow() == null
                ? plan.solve(range.index(), range.hashes())
                : plan.stashed(range.index());
        deliver(range.index(), new Solved(part, range.overflow()));
      }
      ended = true;
      return range != null;
    } finally {
      if (!ended) {
        fail();
      }
    }
  }

  private @Nullable Range deal() throws IOException {
    synchronized (dealing) {
      if (nextToDeal == ranges.end()) {
        return null;
      }
      long index = nextToDeal++;
      SpillBuffer overflow = null;
      int count = 0;
      for (int more; cursor.hasNext() && (more = countInWindow(index)) > 0; ) {
        if (count == gathered.length) {
          overflow = overflow == null ? new SpillBuffer(pool) : overflow;
          overflow.append(Part.words(gathered));
          count = 0;
        }
        int taken = Math.min(more, gathered.length - count);
        System.arraycopy(cursor.window, cursor.position, gathered, count, taken);
        cursor.position += taken;
        count += taken;
      }
      long[] hashes = Arrays.copyOf(gathered, count);
      if (overflow != null) {
        overflow.append(Part.words(hashes));
      }
      return new Range(index, hashes, overflow);
    }
  }

  /** How many of the window's next hashes belong to a range. */
  private int countInWindow(long range) {
    int low = cursor.position;
    int high = cursor.limit;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (plan.rangeOf(cursor.window[middle]) <= range) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - cursor.position;
  }

  private synchronized void deliver(long index, Solved solved)
      throws IOException, InterruptedException {
    waiting.put(index, solved);
    for (Solved next; (next = waiting.remove(nextToAssemble)) != null; ) {
      sink.add(next.part());
      if (next.overflow() != null) {
        next.overflow().drainTo(sink.stash());
      }
      progress.update(++nextToAssemble, ranges.end());
      notifyAll();
    }
    while (!failed && index - nextToAssemble > (long) LEAD * threads) {
      wait();
    }
  }

  /** Wakes the threads that wait for a part which will now never come. */
  private synchronized void fail() {
    failed = true;
    notifyAll();
  }
}
