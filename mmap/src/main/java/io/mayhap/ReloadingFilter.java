package io.mayhap;

import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A filter for servers, which follows a path as its file is replaced or its link is swapped. Each
 * new file is verified on a background thread and then serves at once. One that is missing,
 * damaged, of another kind of key or turned down leaves the old one serving. If the old one is
 * found to have been changed in place, queries throw UncheckedIOException until a sound one is
 * there. All the answers of a batch come from one file. On Windows it always serves from private
 * copies, since a mapped file cannot be replaced there.
 */
public final class ReloadingFilter extends Door implements Filter {
  private final Reloader<FilterFile> reloader;

  /**
   * The file that serves, without the cost of a volatile read or a count of users. A thread that
   * sees an old file here finds it closed, and asks again.
   */
  private FilterFile serving;

  /**
   * Hears of each change at the path. It is called on the thread that looked, one call at a time.
   * What it throws goes to the caller of {@link #reload}, or else to the background thread's
   * handler of uncaught exceptions, and reloading goes on.
   */
  public interface Listener {
    /**
     * A new file was not taken. The old one goes on serving, unless it was itself changed. Each
     * such file is reported once.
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

  private ReloadingFilter(Reloader<FilterFile> reloader) {
    this.reloader = reloader;
    this.serving = reloader.latest();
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
    return follow(path, listener, Reloader.DEFAULT_INTERVAL, unused -> true);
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
    return start(path, listener, interval, test, false, null);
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
    return start(path, listener, interval, test, true, null);
  }

  /**
   * Follows a path every second, and takes only signed files.
   *
   * @param path the file, or a link to it
   * @param listener hears of new files
   * @param trust must pass each file, which must also have the last one's name and no earlier time
   * @return the filter, to be closed
   * @throws IOException if the first file cannot be opened, or is refused
   */
  public static ReloadingFilter follow(Path path, Listener listener, Trust trust)
      throws IOException {
    return follow(path, listener, Reloader.DEFAULT_INTERVAL, unused -> true, trust);
  }

  /**
   * Follows a path at intervals, and takes only signed files.
   *
   * @param path the file, or a link to it
   * @param listener hears of new files
   * @param interval the time between looks
   * @param test must pass each trusted filter, the first too
   * @param trust must pass each file, which must also have the last one's name and no earlier time
   * @return the filter, to be closed
   * @throws IOException if the first file cannot be opened, or is refused
   */
  public static ReloadingFilter follow(
      Path path, Listener listener, Duration interval, Predicate<FilterFile> test, Trust trust)
      throws IOException {
    return start(path, listener, interval, test, false, Objects.requireNonNull(trust));
  }

  /**
   * Takes only signed files, and serves from a private copy, which holds the very bytes that were
   * hashed.
   *
   * @param path the file, or a link to it
   * @param listener hears of new files
   * @param interval the time between looks
   * @param test must pass each trusted filter, the first too
   * @param trust must pass each file, which must also have the last one's name and no earlier time
   * @return the filter, to be closed
   * @throws IOException if the first file cannot be opened, or is refused
   */
  public static ReloadingFilter followCopies(
      Path path, Listener listener, Duration interval, Predicate<FilterFile> test, Trust trust)
      throws IOException {
    return start(path, listener, interval, test, true, Objects.requireNonNull(trust));
  }

  private static ReloadingFilter start(
      Path path,
      Listener listener,
      Duration interval,
      Predicate<FilterFile> test,
      boolean copies,
      @Nullable Trust trust)
      throws IOException {
    Objects.requireNonNull(listener);
    var filter =
        new ReloadingFilter(
            new Reloader<>(path, new FollowedFilters(), copies, test, interval, trust));
    filter.reloader.start(
        file -> filter.serving = file, file -> listener.reloaded(file.info()), listener::refused);
    return filter;
  }

  /**
   * Asks any questions of one version of the file. If a reload closes that meanwhile, they are
   * asked again of the next, so they should have no other effect.
   *
   * @param <T> the answer's type
   * @param questions must not keep or close the file
   * @return what they return
   */
  @SuppressWarnings("exports") // Users need no annotation at run time.
  public <T extends @Nullable Object> T read(Function<FilterFile, T> questions) {
    return reloader.read(questions);
  }

  /** {@return which file serves, and what became of the others} */
  public ReloadStatus status() {
    return reloader.status();
  }

  /**
   * Looks at the path now, on this thread. The listener hears the outcome as usual.
   *
   * @return whether a new file now serves
   */
  public boolean reload() {
    return reloader.reload();
  }

  @Override
  public boolean mayContain(long key) {
    for (FilterFile file = serving; ; ) {
      try {
        return file.mayContain(key);
      } catch (IllegalStateException e) {
        file = reloader.successor(file, e);
      }
    }
  }

  @Override
  <T> boolean ask(KeyForm<T> form, T key, long offset, long length) {
    // Written out, here as above, since a lambda that captures the key would allocate.
    for (FilterFile file = serving; ; ) {
      try {
        return file.ask(form, key, offset, length);
      } catch (IllegalStateException e) {
        file = reloader.successor(file, e);
      }
    }
  }

  @Override
  public boolean mayContain(EncodedKey key) {
    return read(file -> file.mayContain(key));
  }

  @Override
  public void mayContain(long[] keys, boolean[] answers) {
    // Written out: read's calls would put the kernel deeper than the JIT inlines.
    for (FilterFile file = serving; ; ) {
      try {
        file.mayContain(keys, answers);
        return;
      } catch (IllegalStateException e) {
        file = reloader.successor(file, e);
      }
    }
  }

  @Override
  <K> void askAll(KeyForm<K> form, K[] keys, boolean[] answers) {
    var unused =
        read(
            file -> {
              file.askAll(form, keys, answers);
              return answers;
            });
  }

  @Override
  KeyCodec codec(KeyType ifNone) {
    return reloader.latest().codec(ifNone);
  }

  /** {@return what the file that now serves says of itself, such as its id and labels} */
  @Override
  public FilterInfo info() {
    return reloader.latest().info();
  }

  @Override
  public void close() {
    reloader.close();
  }
}
