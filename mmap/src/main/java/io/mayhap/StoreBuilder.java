package io.mayhap;

import io.mayhap.internal.build.Losses;
import io.mayhap.internal.container.MemberNames;
import io.mayhap.internal.container.Roster;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Publisher;
import io.mayhap.internal.disk.Scratch;
import io.mayhap.internal.open.CopiedSections;
import io.mayhap.internal.open.ParsedFilter;
import io.mayhap.internal.open.ParsedStore;
import io.mayhap.internal.store.StoreWriter;
import io.mayhap.options.KeyType;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@link FilterStore} from members that come one after another, in any order. They wait in
 * a temporary file, so the heap holds one member's build and about 150 bytes for each name. Nothing
 * is published until {@link #finish}.
 *
 * <p>A bad or repeated name throws IllegalArgumentException, and the build can go on. Any other
 * failure to add a member has lost it, and the store then cannot be finished.
 */
public final class StoreBuilder implements Closeable {
  private final Publisher publisher;
  private final StoreWriter writer;
  private final Path path;

  /** Null if any file may be replaced. */
  private final @Nullable List<Object> stamp;

  /** Only its labels count, which it checks. */
  private FilterOptions labelled = FilterOptions.of(KeyType.TEXT);

  private @Nullable Throwable loss;
  private boolean replaces;
  private boolean closed;

  private interface Adding {
    void add() throws IOException;
  }

  private StoreBuilder(Path path, boolean keepsNewer) throws IOException {
    Disk disk = new Disk();
    this.path = path;
    this.publisher = new Publisher(path, disk);
    this.stamp = keepsNewer ? publisher.stamp() : null;
    this.writer = new StoreWriter(new Scratch(disk, publisher.folder()));
  }

  /**
   * Starts a store that replaces a file atomically and durably. The new file is read-only.
   *
   * @param path a new or empty file, a store or a filter; any other file is refused
   * @return the builder, to be closed
   * @throws IOException if the path cannot or must not be written
   */
  public static StoreBuilder to(Path path) throws IOException {
    return new StoreBuilder(path, false);
  }

  /**
   * Starts a store that takes members from the very file that it replaces. Open that file after
   * this call. If another has replaced it by the end, {@link #finish} throws {@link
   * ReplacedMeanwhileException} and writes nothing, so that no one's members are lost.
   *
   * @param path the file
   * @return the builder, to be closed
   * @throws IOException if the path cannot or must not be written
   */
  public static StoreBuilder revising(Path path) throws IOException {
    return new StoreBuilder(path, true);
  }

  /**
   * Throws IllegalArgumentException unless a member can have this name: 1 to 255 bytes of UTF-8
   * with no comma or ASCII control character, and no space at either end.
   *
   * @param name the name
   */
  public static void checkName(String name) {
    var unused = MemberNames.encode(name);
  }

  /**
   * Verifies a filter and copies it, with its labels and overrides. Nothing is solved.
   *
   * @param name see {@link #checkName}
   * @param filter a file of any format version, or another store's member; it may be closed
   *     afterwards
   * @throws IOException if it is damaged, or temporary data cannot be written
   * @throws UnsupportedOperationException if it is a member of a shared filter: see {@link #addAll}
   */
  public synchronized void add(String name, FilterFile filter) throws IOException {
    List<byte[]> names = List.of(checkNew(name));
    addWhole(
        () -> {
          filter.checkUnshared();
          filter.verify();
          writer.addBuilt(names, CopiedSections.whole(filter.evaluator.parsed));
        });
  }

  /**
   * Builds a member from its keys.
   *
   * @param name see {@link #checkName}
   * @param options how to build it; members may differ in all of them
   * @param keys gives the keys, before this returns
   * @throws IOException if keys were lost, or temporary data cannot be written
   */
  public synchronized void add(String name, FilterOptions options, KeySource keys)
      throws IOException {
    List<byte[]> names = List.of(checkNew(name));
    addWhole(
        () -> {
          try (FilterBuilder builder =
              FilterBuilder.to(
                  (filter, checksums) -> writer.addBuilt(names, filter),
                  options,
                  publisher.folder())) {
            keys.addTo(builder);
            builder.finishAsMember();
          }
        });
  }

  /**
   * Verifies a store and copies all its members, shared or not. Nothing is solved.
   *
   * @param prefix goes before each name, and may be empty
   * @param store it may be closed afterwards; its own labels are left behind
   * @throws IOException if it is damaged, or temporary data cannot be written
   */
  public synchronized void addAll(String prefix, FilterStore store) throws IOException {
    checkOpen();
    List<byte[]> names = new ArrayList<>();
    try {
      store.names().forEach(name -> names.add(checkNew(prefix + name)));
    } catch (UncheckedIOException | IllegalStateException e) {
      loss = loss == null ? e : loss;
      throw e;
    }
    writer.checkRoom(names.stream().filter(name -> !writer.has(name)).count());
    addWhole(
        () -> {
          ParsedStore parsed = store.verified();
          for (int i = 0; i < parsed.parts(); i++) {
            int number = i;
            ParsedFilter part = parsed.read(() -> parsed.part(number));
            writer.add(
                CopiedSections.whole(part),
                part.seats(),
                seat -> {
                  int member = parsed.read(() -> parsed.index().memberAt(number, seat));
                  return member == Roster.VACANT ? null : names.get(member);
                });
          }
        });
  }

  /**
   * Takes away a member that was added, and all whose names go on from it with a slash. The keys of
   * a shared filter stay in the file until its last member has gone.
   *
   * @param name a member, or a folder of them
   * @return how many members there were
   */
  public synchronized int drop(String name) {
    checkOpen();
    return writer.drop(name);
  }

  /** From now on, a member takes the place of an earlier one of the same name. */
  public synchronized void replaceRepeated() {
    checkOpen();
    replaces = true;
  }

  /**
   * Stores a note on the store as a whole, as {@link FilterOptions#withLabel} does on a filter.
   *
   * @param name not empty; it replaces a label of the same name
   * @param value any text without NUL
   */
  public synchronized void setLabel(String name, String value) {
    checkOpen();
    labelled = labelled.withLabel(name, value);
  }

  /**
   * Writes and publishes the store. This ends the build, whether it succeeds or not.
   *
   * @return what was written
   * @throws IOException if a member was lost, or it cannot be written; the path then keeps a whole
   *     file
   */
  public synchronized StoreInfo finish() throws IOException {
    checkOpen();
    try (this) {
      Losses.check(loss);
      StoreWriter.Image store = writer.finish(labelled.labels());
      if (stamp == null) {
        publisher.publish(store::writeTo, store.file().bytes());
      } else if (!publisher.publishOver(stamp, store::writeTo, store.file().bytes())) {
        throw new ReplacedMeanwhileException(path);
      }
      return StoreInfo.of(store.file(), store.members());
    }
  }

  /** Frees the temporary data. A store that was not finished leaves nothing behind. */
  @Override
  public synchronized void close() throws IOException {
    closed = true;
    writer.close();
  }

  private byte[] checkNew(String name) {
    checkOpen();
    byte[] bytes = MemberNames.encode(name);
    if (!writer.has(bytes)) {
      writer.checkRoom(1);
    } else if (!replaces) {
      throw new IllegalArgumentException("two members have the name '" + name + "'");
    }
    return bytes;
  }

  private void addWhole(Adding adding) throws IOException {
    try {
      adding.add();
    } catch (Throwable e) {
      loss = loss == null ? e : loss;
      throw e;
    }
  }

  private void checkOpen() {
    if (closed) {
      throw new IllegalStateException("the store's builder is finished or closed");
    }
  }
}
