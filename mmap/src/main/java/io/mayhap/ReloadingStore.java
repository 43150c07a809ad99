package io.mayhap;

import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A store for servers, which follows a path as a {@link ReloadingFilter} does. All its members
 * change at once. They may come and go, but a file in which one takes other keys than before is
 * refused. Once the members have been asked together, so is a file with any member that takes other
 * keys.
 */
public final class ReloadingStore extends Store {
  private final Reloader<FilterStore> reloader;

  /** Hears of each change at the path, as a {@link ReloadingFilter.Listener} does. */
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
    default void reloaded(StoreInfo info) {}
  }

  private ReloadingStore(
      Path path,
      Listener listener,
      Duration interval,
      Predicate<FilterStore> test,
      boolean copies,
      @Nullable Trust trust)
      throws IOException {
    Objects.requireNonNull(listener);
    this.reloader = new Reloader<>(path, new FollowedStores(), copies, test, interval, trust);
    reloader.start(store -> {}, store -> listener.reloaded(store.info()), listener::refused);
  }

  /**
   * Opens the store, and looks for a new one every second.
   *
   * @param path the file, or a link to it
   * @param listener hears of new files
   * @return the store, to be closed
   * @throws IOException if the first file cannot be opened
   */
  public static ReloadingStore follow(Path path, Listener listener) throws IOException {
    return follow(path, listener, Reloader.DEFAULT_INTERVAL, unused -> true);
  }

  /**
   * Opens the store, and looks for a new one at intervals.
   *
   * @param path the file, or a link to it
   * @param listener hears of new files
   * @param interval the time between looks
   * @param test must pass each verified store, the first too; it may query it, but not keep or
   *     close it
   * @return the store, to be closed
   * @throws IOException if the first file cannot be opened, or fails the test
   */
  public static ReloadingStore follow(
      Path path, Listener listener, Duration interval, Predicate<FilterStore> test)
      throws IOException {
    return new ReloadingStore(path, listener, interval, test, false, null);
  }

  /**
   * Does the same, but serves from a {@linkplain FilterStore#load private copy} of each file.
   *
   * @param path the file, or a link to it
   * @param listener hears of new files
   * @param interval the time between looks
   * @param test must pass each verified store, the first too; it may query it, but not keep or
   *     close it
   * @return the store, to be closed
   * @throws IOException if the first file cannot be opened, or fails the test
   */
  public static ReloadingStore followCopies(
      Path path, Listener listener, Duration interval, Predicate<FilterStore> test)
      throws IOException {
    return new ReloadingStore(path, listener, interval, test, true, null);
  }

  /**
   * Follows a path every second, and takes only signed files.
   *
   * @param path the file, or a link to it
   * @param listener hears of new files
   * @param trust must pass each file, which must also have the last one's name and no earlier time
   * @return the store, to be closed
   * @throws IOException if the first file cannot be opened, or is refused
   */
  public static ReloadingStore follow(Path path, Listener listener, Trust trust)
      throws IOException {
    return follow(path, listener, Reloader.DEFAULT_INTERVAL, unused -> true, trust);
  }

  /**
   * Follows a path at intervals, and takes only signed files.
   *
   * @param path the file, or a link to it
   * @param listener hears of new files
   * @param interval the time between looks
   * @param test must pass each trusted store, the first too
   * @param trust must pass each file, which must also have the last one's name and no earlier time
   * @return the store, to be closed
   * @throws IOException if the first file cannot be opened, or is refused
   */
  public static ReloadingStore follow(
      Path path, Listener listener, Duration interval, Predicate<FilterStore> test, Trust trust)
      throws IOException {
    return new ReloadingStore(path, listener, interval, test, false, Objects.requireNonNull(trust));
  }

  /**
   * Takes only signed files, and serves from a private copy, which holds the very bytes that were
   * hashed.
   *
   * @param path the file, or a link to it
   * @param listener hears of new files
   * @param interval the time between looks
   * @param test must pass each trusted store, the first too
   * @param trust must pass each file, which must also have the last one's name and no earlier time
   * @return the store, to be closed
   * @throws IOException if the first file cannot be opened, or is refused
   */
  public static ReloadingStore followCopies(
      Path path, Listener listener, Duration interval, Predicate<FilterStore> test, Trust trust)
      throws IOException {
    return new ReloadingStore(path, listener, interval, test, true, Objects.requireNonNull(trust));
  }

  /**
   * Asks any questions of one version of the store. If a reload closes that meanwhile, they are
   * asked again of the next, so they should have no other effect.
   *
   * @param <T> the answer's type
   * @param questions must not keep or close the store, or keep its members
   * @return what they return
   */
  @SuppressWarnings("exports") // Users need no annotation at run time.
  public <T extends @Nullable Object> T read(Function<FilterStore, T> questions) {
    return reloader.read(questions);
  }

  /** {@return which file serves, and what became of the others} */
  public ReloadStatus status() {
    return reloader.status();
  }

  @Override
  public List<String> which(EncodedKey key) {
    return read(store -> store.which(key));
  }

  @Override
  <T> List<String> which(KeyForm<T> form, T key, long offset, long length) {
    return read(store -> store.which(form, key, offset, length));
  }

  @Override
  public boolean mayContain(EncodedKey key) {
    return read(store -> store.mayContain(key));
  }

  @Override
  <T> boolean ask(KeyForm<T> form, T key, long offset, long length) {
    return read(store -> store.ask(form, key, offset, length));
  }

  @Override
  KeyCodec codec(KeyType ifNone) {
    return read(store -> store.codec(ifNone));
  }

  /** {@return what the store that now serves says of itself} */
  @Override
  public StoreInfo info() {
    return reloader.latest().info();
  }

  /**
   * Looks at the path now, on this thread. The listener hears the outcome as usual.
   *
   * @return whether a new file now serves
   */
  public boolean reload() {
    return reloader.reload();
  }

  /** Stops following, and releases the memory. A second call does nothing. */
  @Override
  public void close() {
    reloader.close();
  }
}
