package io.mayhap.internal.build;

import io.mayhap.internal.build.Gatherer.Solved;
import io.mayhap.internal.family.Plan;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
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
  private final Values values;
  private long nextToDeal;

  private final Map<Long, Solved> waiting = new HashMap<>();
  private long nextToAssemble;
  private boolean failed;

  private record Range(long index, Supplier<Solved> work) {}

  RangeSolver(
      PlanRanges ranges,
      Values values,
      HashCursor cursor,
      long keys,
      SpillPool pool,
      PartSink sink,
      StepListener progress) {
    this.ranges = ranges;
    this.plan = ranges.plan();
    this.nextToDeal = ranges.first();
    this.nextToAssemble = ranges.first();
    this.values = values;
    this.cursor = cursor;
    this.pool = pool;
    this.sink = sink;
    this.progress = progress;
    this.rangeKeys = (int) Math.min(keys, plan.maxRangeKeys());
    long affordable = pool.budget().workBytes() / Math.max(1, values.words() * plan.solverBytes());
    int most = Math.clamp(Math.min(affordable, ranges.count()), 1, pool.budget().threads());
    this.threads = Workers.threadsFor(keys, most);
  }

  /**
   * Solves some ranges from their distinct hashes or pairs, which are in order, and uses those up.
   */
  public static void solve(
      PlanRanges ranges, Values values, SpillBuffer words, SpillPool pool, PartSink sink)
      throws IOException {
    HashCursor cursor = HashCursor.draining(words);
    long keys = words.hashes() / values.words();
    new RangeSolver(ranges, values, cursor, keys, pool, sink, (done, total) -> {}).run();
  }

  void run() throws IOException {
    long solverBytes = plan.solverBytes() / Math.max(1, plan.maxRangeKeys()) * rangeKeys;
    WorkingMemory memory = WorkingMemory.claim(solverBytes * values.words() * threads);
    try {
      Gatherer gatherer = values.gatherer(plan, rangeKeys, pool);
      Workers.run(Collections.<Workers.Worker>nCopies(threads, () -> step(gatherer)));
    } finally {
      memory.release();
    }
  }

  private boolean step(Gatherer gatherer) throws IOException, InterruptedException {
    boolean ended = false;
    try {
      Range range = deal(gatherer);
      if (range != null) {
        deliver(range.index(), range.work().get());
      }
      ended = true;
      return range != null;
    } finally {
      if (!ended) {
        fail();
      }
    }
  }

  private @Nullable Range deal(Gatherer gatherer) throws IOException {
    synchronized (dealing) {
      if (nextToDeal == ranges.end()) {
        return null;
      }
      long index = nextToDeal++;
      for (int end; cursor.hasNext() && (end = endInWindow(index)) > cursor.position; ) {
        gatherer.add(cursor.window, cursor.position, end);
        cursor.position = end;
      }
      return new Range(index, gatherer.end(index));
    }
  }

  /** Where the words of a range end in the window. */
  private int endInWindow(long range) {
    int words = values.words();
    int low = cursor.position / words;
    int high = cursor.limit / words;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (plan.rangeOf(cursor.window[middle * words]) <= range) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low * words;
  }

  private synchronized void deliver(long index, Solved solved)
      throws IOException, InterruptedException {
    waiting.put(index, solved);
    for (Solved next; (next = waiting.remove(nextToAssemble)) != null; ) {
      sink.add(next.part());
      for (var rest : new TreeMap<>(next.rests()).entrySet()) {
        rest.getValue().drainTo(sink.rest(rest.getKey()));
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
