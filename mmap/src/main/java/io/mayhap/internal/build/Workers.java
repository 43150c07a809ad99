package io.mayhap.internal.build;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Repeats a step on several threads, the caller's among them. No thread outlives the call. */
final class Workers {
  /** Fewer keys a thread do not repay starting it. */
  private static final int MIN_THREAD_KEYS = 1 << 15;

  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  private Workers() {}

  /** One thread's share of some work. */
  interface Worker {
    /** Does one piece, and returns false if there was none left. */
    boolean step() throws IOException, InterruptedException;
  }

  static int threadsFor(long keys, int most) {
    return Math.clamp(keys / MIN_THREAD_KEYS, 1, most);
  }

  /** Stops all at the first failure, or when the caller is interrupted, and throws that. */
  static void run(List<? extends Worker> workers) throws IOException {
    Workers run = new Workers();
    Semaphore ended = new Semaphore(0);
    List<Thread> started = new ArrayList<>();
    try {
      for (Worker worker : workers.subList(1, workers.size())) {
        Runnable task =
            () -> {
              run.repeat(worker);
              ended.release();
            };
        started.add(Thread.ofPlatform().name("mayhap-build").daemon().start(task));
      }
      run.repeat(workers.getFirst());
    } finally {
      ended.acquireUninterruptibly(started.size());
    }
    switch (run.failure.get()) {
      case null -> {}
      case IOException e -> throw e;
      case RuntimeException e -> throw e;
      case Error e -> throw e;
      case InterruptedException e -> {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("the build was interrupted");
      }
      case Throwable undeclared -> throw new IOException(undeclared);
    }
  }

  private void repeat(Worker worker) {
    try {
      while (failure.get() == null && worker.step()) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
      }
    } catch (Throwable e) {
      // A user's callback can throw what it does not declare, and a lost thread would be awaited.
      failure.compareAndSet(null, e);
    }
  }
}
