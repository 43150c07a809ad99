package io.mayhap.serve.network;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Shares the thread's time evenly among the clients that have a backlog. All sockets are looked at
 * between any two turns, so a small request waits for one turn however many such clients there are.
 */
final class Turns {
  private static final long TURN_NANOS = 500_000;

  /** Its start is on a clock that counts the time that each waiting client has had. */
  private record Turn(ClientConnection client, long start) {}

  private final Queue<Turn> waiting = new PriorityQueue<>(Comparator.comparingLong(Turn::start));
  private long clock;
  private boolean isScheduled;

  /** Gives the client turns until its backlog is empty. */
  void add(ClientConnection client, ScheduledExecutorService thread) {
    waiting.add(new Turn(client, clock + TURN_NANOS));
    schedule(thread);
  }

  /** Netty would run a task that is merely queued before it looks at the sockets again. */
  @SuppressWarnings("FutureReturnValueIgnored") // A client handles its own turn's failure.
  private void schedule(ScheduledExecutorService thread) {
    if (!isScheduled && !waiting.isEmpty()) {
      isScheduled = true;
      thread.schedule(() -> giveNext(thread), 0, TimeUnit.NANOSECONDS);
    }
  }

  private void giveNext(ScheduledExecutorService thread) {
    try {
      Turn turn = waiting.remove();
      clock = turn.start();
      long began = System.nanoTime();
      if (turn.client().workUntil(began + TURN_NANOS)) {
        waiting.add(new Turn(turn.client(), clock + (System.nanoTime() - began)));
      }
    } finally {
      isScheduled = false;
      schedule(thread);
    }
  }
}
