package io.mayhap;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.build.Budget;
import io.mayhap.internal.build.ChangeLog;
import io.mayhap.internal.build.FilterImage;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Publisher;
import io.mayhap.internal.keys.Expander;
import io.mayhap.internal.keys.SpelledKey;
import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.overrides.Change;
import io.mayhap.internal.update.Amendment;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * Adds keys to a filter and removes others, with no need of the list that it was built from. It
 * writes a whole new file, with the same payload and a new table of exact keys that overrule it.
 * The latest word on a key wins, over a build's except list too. The rate stays as it is.
 *
 * <p>A removed key is kept as it is, and can be read from the file. An added one is kept as hashes.
 *
 * {@snippet :
 * try (var update = FilterUpdate.of(path)) {
 *   update.additions().add("quince");
 *   update.removals().add("pear");
 *   update.finish();
 * }
 * }
 */
public final class FilterUpdate implements Closeable {
  /** The most removals that {@link #stillMatching} looks at. */
  private static final int MOST_WATCHED = 100_000;

  private final Path output;
  private final Publisher publisher;
  private final List<Object> stamp;
  private final FileBytes old;
  private final SpillPool pool;
  private final ChangeLog log;
  private final Amendment amendment;
  private final FilterInfo before;
  private final KeySink additions;
  private final KeySink removals;
  private final List<SpelledKey> watched = new ArrayList<>();

  FilterUpdate(Path file, Path output, Budget budget, Disk disk) throws IOException {
    FileBytes.checkRegular(file);
    this.output = output;
    this.publisher = new Publisher(output, disk);
    // Taken before opening: a file that is replaced in between then fails the update, and is not
    // lost.
    this.stamp = publisher.stamp();
    this.old = FileBytes.map(file);
    this.pool = new SpillPool(budget, publisher.folder(), disk);
    this.log = new ChangeLog(pool);
    try {
      this.amendment = new Amendment(old, log, pool);
    } catch (Throwable e) {
      close();
      throw e;
    }
    this.before = StoredFilterInfo.of(amendment.filter());
    FilterOptions options = FilterOptions.of(before.keyType()).withKeyRules(amendment.encoder());
    this.additions = new KeySink(KeySink.Role.ADD, options, amendment.feed(Verb.ADD));
    this.removals = new KeySink(KeySink.Role.REMOVE, options, amendment.feed(Verb.REMOVE));
  }

  /**
   * Verifies a whole file, and starts an update that replaces it as a build would.
   *
   * @param file a filter of any format version
   * @return the update, to be closed
   * @throws FilterFormatException if it is not a filter, is damaged, or is from a newer release
   * @throws IOException if it cannot be read or replaced
   */
  public static FilterUpdate of(Path file) throws IOException {
    return of(file, file);
  }

  /**
   * Does what {@link #of(Path)} does, but publishes the result at another path.
   *
   * @param file a filter of any format version
   * @param output a new or empty file, a filter or a store
   * @return the update, to be closed
   * @throws IOException if the file is not a sound filter, or the output cannot or must not be
   *     written
   */
  public static FilterUpdate of(Path file, Path output) throws IOException {
    return new FilterUpdate(file, output, Budget.of(OptionalLong.empty(), 1), new Disk());
  }

  /** {@return what the old file says of itself} */
  public FilterInfo before() {
    return before;
  }

  /** {@return takes the keys that are to pass; in a filter of password digests, digests} */
  public KeySink additions() {
    return additions;
  }

  /**
   * {@return takes the keys that are to get "no"; of hosts it takes back exactly the entry given,
   * and refuses a range}
   */
  public KeySink removals() {
    return removals;
  }

  /**
   * Writes and publishes the new file. This ends the update, whether it succeeds or not.
   *
   * @return what was written
   * @throws ReplacedMeanwhileException if the output was replaced since the update started
   * @throws IOException if keys were lost, or it cannot be written; the path then keeps a whole
   *     file
   * @throws IllegalArgumentException if a key is both added and removed
   * @throws IllegalStateException if the update has ended
   */
  public synchronized FilterInfo finish() throws IOException {
    try (this) {
      FilterImage filter = amendment.apply(this::watch);
      FilterInfo info = StoredFilterInfo.of(filter.frontMatter());
      if (!publisher.publishOver(
          stamp, out -> filter.writeTo(out, pool.newSpool()), info.fileBytes())) {
        throw new ReplacedMeanwhileException(output);
      }
      return info;
    }
  }

  /**
   * Asks the output, after {@link #finish}, about the names and addresses that were removed.
   *
   * @return how many of them, of up to 100,000, another entry still matches; 0 unless the keys are
   *     hosts
   * @throws IOException if the output cannot be read
   */
  public synchronized long stillMatching() throws IOException {
    Expander expander = amendment.encoder().expander();
    if (expander == null || watched.isEmpty()) {
      return 0;
    }
    try (FilterFile filter = FilterFile.openLazily(output)) {
      return watched.stream().map(expander::queryOf).filter(filter.open::holds).count();
    }
  }

  /** Frees the old file and the temporary data. An update that was not finished changes nothing. */
  @Override
  public synchronized void close() throws IOException {
    log.close();
    old.close();
    pool.close();
  }

  private void watch(Change change) {
    if (change.verb() == Verb.REMOVE
        && amendment.encoder().expander() != null
        && watched.size() < MOST_WATCHED
        && (watched.isEmpty() || SpelledKey.ORDER.compare(watched.getLast(), change.key()) != 0)) {
      watched.add(change.key());
    }
  }
}
