package io.mayhap;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Keeps the latest good file at a path open, and looks for a new one on a background thread. */
final class Reloader<F> {
  static final Duration DEFAULT_INTERVAL = Duration.ofSeconds(1);

  private final PathFollower<F> follower;
  private final Duration interval;
  private final Consumer<Exception> onRefusal;
  private final Consumer<F> onReload;
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("mayhap-reload").daemon().factory());

  /** Held while a file is looked at, so that queries, which never take it, do not wait for that. */
  private final Object reloading = new Object();

  private Consumer<F> onSwap = file -> {};
  private boolean closed;
  private volatile F latest;

  /** Opens the first file. */
  Reloader(
      PathFollower<F> follower,
      Duration interval,
      Consumer<Exception> onRefusal,
      Consumer<F> onReload)
      throws IOException {
    if (!interval.isPositive()) {
      throw new IllegalArgumentException("the interval must be positive, not " + interval);
    }
    this.follower = follower;
    this.interval = interval;
    this.onRefusal = onRefusal;
    this.onReload = onReload;
    this.latest = follower.openFirst();
  }

  /** {@code beforeClosingOld} is given each new file. */
  @SuppressWarnings("FutureReturnValueIgnored") // Closing ends the task, and it throws nothing.
  void start(Consumer<F> beforeClosingOld) {
    onSwap = beforeClosingOld;
    long nanos = TimeUnit.NANOSECONDS.convert(interval);
    timer.scheduleWithFixedDelay(this::poll, nanos, nanos, TimeUnit.NANOSECONDS);
  }

  F latest() {
    return latest;
  }

  /** Returns whether a new file now serves. */
  boolean reload() {
    synchronized (reloading) {
      F old = latest;
      F next = closed ? null : follower.openIfNew(onRefusal);
      if (next == null) {
        return false;
      }
      if (closed) {
        // The user's test closed what it was testing for.
        follower.close(next);
        return false;
      }
      onSwap.accept(next);
      latest = next;
      follower.close(old);
      onReload.accept(next);
      return true;
    }
  }

  void close() {
    synchronized (reloading) {
      closed = true;
      timer.shutdown();
      follower.close(latest);
    }
  }

  F successor(F file, IllegalStateException failure) {
    F next = latest;
    if (next.equals(file)) {
      throw failure;
    }
    return next;
  }

  private void poll() {
    try {
      reload();
    } catch (Throwable e) {
      // A listener that throws must neither end the polling nor go unnoticed.
      report(e);
    }
  }

  private static void report(Throwable failure) {
    Thread thread = Thread.currentThread();
    try {
      thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    } catch (Throwable ignored) {
      // The JVM ignores what a handler throws, too.
    }
  }
}
