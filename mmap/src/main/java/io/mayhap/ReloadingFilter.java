package io.mayhap;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A filter for servers, which follows a path as its file is replaced or its link is swapped. Each
 * new file is verified on a background thread and then serves at once. One that is missing,
 * damaged, of another kind of key or turned down leaves the old one serving.
 */
public final class ReloadingFilter implements Filter {
  private static final Duration DEFAULT_INTERVAL = Duration.ofSeconds(1);

  private final PathFollower follower;
  private final Listener listener;
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("mayhap-reload").daemon().factory());

  /** Held while a file is looked at, so that queries, which never take it, do not wait for that. */
  private final Object reloading = new Object();

  private boolean closed;

  /** The file that serves. */
  private volatile FilterFile latest;

  /**
   * The same, without the cost of a volatile read or a count of users. A thread that sees an old
   * file here finds it closed, and asks again.
   */
  private FilterFile serving;

  /**
   * Hears of each change at the path. It is called on the thread that looked, one call at a time.
   * What it throws goes to the caller of {@link #reload}, or else to the background thread's
   * handler of uncaught exceptions, and reloading goes on.
   */
  public interface Listener {
    /**
     * A new file was not taken, and the old one goes on serving. Each such file is reported once.
     *
     * @param cause why
     */
    void refused(Exception cause);

    /**
     * A new file now serves.
     *
     * @param info what it says of itself
     */
    default void reloaded(FilterInfo info) {}
  }

  private ReloadingFilter(PathFollower follower, Listener listener) throws IOException {
    this.follower = follower;
    this.listener = Objects.requireNonNull(listener);
    this.latest = follower.openFirst();
    this.serving = latest;
  }

  /**
   * Opens the file, and looks for a new one every second.
   *
   * @param path the file, or a link to it
   * @param listener hears of new files
   * @return the filter, to be closed
   * @throws IOException if the first file cannot be opened
   */
  public static ReloadingFilter follow(Path path, Listener listener) throws IOException {
    return follow(path, listener, DEFAULT_INTERVAL, unused -> true);
  }

  /**
   * Opens the file, and looks for a new one at intervals.
   *
   * @param path the file, or a link to it
   * @param listener hears of new files
   * @param interval the time between looks
   * @param test must pass each verified file, the first too; it may query it, but not keep or close
   *     it. If it throws, the file is turned down.
   * @return the filter, to be closed
   * @throws IOException if the first file cannot be opened, or fails the test
   */
  public static ReloadingFilter follow(
      Path path, Listener listener, Duration interval, Predicate<FilterFile> test)
      throws IOException {
    return start(new PathFollower(path, false, test), listener, interval);
  }

  /**
   * Follows a path as {@link #follow(Path, Listener, Duration, Predicate)} does, but serves from a
   * {@linkplain FilterFile#load(Path) private copy} of each file. Nothing that is done to a file
   * can then trouble a query. While a new file is verified, both copies are in memory.
   *
   * @param path the file, or a link to it, on any file system
   * @param listener hears of new files
   * @param interval the time between looks
   * @param test must pass each verified file, the first too
   * @return the filter, to be closed
   * @throws IOException if the first file cannot be loaded, or fails the test
   */
  public static ReloadingFilter followCopies(
      Path path, Listener listener, Duration interval, Predicate<FilterFile> test)
      throws IOException {
    return start(new PathFollower(path, true, test), listener, interval);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Closing ends the task, and it throws nothing.
  private static ReloadingFilter start(PathFollower follower, Listener listener, Duration interval)
      throws IOException {
    if (!interval.isPositive()) {
      throw new IllegalArgumentException("the interval must be positive, not " + interval);
    }
    long nanos = TimeUnit.NANOSECONDS.convert(interval);
    ReloadingFilter filter = new ReloadingFilter(follower, listener);
    filter.timer.scheduleWithFixedDelay(filter::poll, nanos, nanos, TimeUnit.NANOSECONDS);
    return filter;
  }

  /**
   * Looks at the path now, on this thread. The listener hears the outcome as usual.
   *
   * @return whether a new file now serves
   */
  public boolean reload() {
    synchronized (reloading) {
      FilterFile old = latest;
      FilterFile next = closed ? null : follower.openIfNew(listener::refused);
      if (next == null) {
        return false;
      }
      if (closed) {
        // The user's test closed this filter.
        next.close();
        return false;
      }
      serving = next;
      latest = next;
      old.close();
      listener.reloaded(next.info());
      return true;
    }
  }

  @Override
  public boolean mayContain(long key) {
    for (FilterFile file = serving; ; ) {
      try {
        return file.mayContain(key);
      } catch (IllegalStateException e) {
        file = successor(file, e);
      }
    }
  }

  @Override
  public boolean mayContain(CharSequence key) {
    return ask(key, 0, 0, (file, k, offset, length) -> file.mayContain(k));
  }

  @Override
  public boolean mayContainUtf8(byte[] text, int offset, int length) {
    return ask(text, offset, length, (file, k, at, n) -> file.mayContainUtf8(k, (int) at, (int) n));
  }

  @Override
  public boolean mayContain(UUID key) {
    return ask(key, 0, 0, (file, k, offset, length) -> file.mayContain(k));
  }

  @Override
  public boolean mayContain(byte[] bytes, int offset, int length) {
    return ask(bytes, offset, length, (file, k, at, n) -> file.mayContain(k, (int) at, (int) n));
  }

  @Override
  public boolean mayContain(MemorySegment key) {
    return ask(key, 0, 0, (file, k, offset, length) -> file.mayContain(k));
  }

  /** {@inheritDoc} All answers come from one file. */
  @Override
  public void mayContain(long[] keys, boolean[] answers) {
    // Written out: askAll's calls would put the kernel deeper than the JIT inlines.
    for (FilterFile file = serving; ; ) {
      try {
        file.mayContain(keys, answers);
        return;
      } catch (IllegalStateException e) {
        file = successor(file, e);
      }
    }
  }

  /** {@inheritDoc} All answers come from one file. */
  @Override
  public void mayContain(CharSequence[] keys, boolean[] answers) {
    askAll(file -> file.mayContain(keys, answers));
  }

  /** {@inheritDoc} All answers come from one file. */
  @Override
  public void mayContain(byte[][] keys, boolean[] answers) {
    askAll(file -> file.mayContain(keys, answers));
  }

  /** {@return what the file that now serves says of itself, such as its id and labels} */
  @Override
  public FilterInfo info() {
    return latest.info();
  }

  @Override
  public void close() {
    synchronized (reloading) {
      closed = true;
      timer.shutdown();
      latest.close();
    }
  }

  /** A query that captures nothing, so that asking allocates nothing. */
  interface Query<K> {
    boolean ask(FilterFile file, K key, long offset, long length);
  }

  /** Asks the file behind either kind of filter. */
  static <K> boolean ask(Filter filter, K key, long offset, long length, Query<K> query) {
    return filter instanceof FilterFile file
        ? query.ask(file, key, offset, length)
        : ((ReloadingFilter) filter).ask(key, offset, length, query);
  }

  private <K> boolean ask(K key, long offset, long length, Query<K> query) {
    for (FilterFile file = serving; ; ) {
      try {
        return query.ask(file, key, offset, length);
      } catch (IllegalStateException e) {
        file = successor(file, e);
      }
    }
  }

  private void askAll(Consumer<FilterFile> batch) {
    ask(
        batch,
        0,
        0,
        (file, task, offset, length) -> {
          task.accept(file);
          return true;
        });
  }

  private FilterFile successor(FilterFile file, IllegalStateException failure) {
    FilterFile next = latest;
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
