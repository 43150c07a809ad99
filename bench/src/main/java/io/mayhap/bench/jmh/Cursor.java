package io.mayhap.bench.jmh;

import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.ThreadParams;

/** A thread's place among the batches of probes. */
@State(Scope.Thread)
public class Cursor {
  /** The probes that one invocation asks. */
  public static final int BATCH = 4096;

  final boolean[] answers = new boolean[BATCH];
  private double start;
  private int taken;

  /** Spreads the threads evenly, so that none finds its lines fetched by another. */
  @Setup
  public void spread(ThreadParams thread) {
    start = (double) thread.getThreadIndex() / thread.getThreadCount();
  }

  <T> T next(T[] batches) {
    return batches[((int) (start * batches.length) + taken++) % batches.length];
  }
}
