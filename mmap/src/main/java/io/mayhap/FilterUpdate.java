package io.mayhap;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.build.Budget;
import io.mayhap.internal.build.ChangeLog;
import io.mayhap.internal.build.FilterImage;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Publisher;
import io.mayhap.internal.entries.KeyFeed;
import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.roles.Role;
import io.mayhap.internal.update.Amendment;
import io.mayhap.internal.update.Comparison;
import io.mayhap.internal.update.LatestWord;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Changes a filter's keys without solving it again. It writes a whole new file, with the same
 * payload and new overrides. The rate stays as it is. A removed key is kept as it is, and can be
 * read from the file. An added one is kept as hashes.
 *
 * <p>It takes either two whole lists, and then answers as a build from the second would:
 *
 * {@snippet :
 * try (var update = FilterUpdate.of(path)) {
 *   update.from().addAll(monday);
 *   update.to().addAll(tuesday);
 *   update.finish();
 * }
 * }
 *
 * <p>Or it takes {@linkplain #additions additions} and {@linkplain #removals removals}, and needs
 * no list. The latest word on a key then wins, over a build's exceptions too.
 */
public final class FilterUpdate implements Closeable {
  private final Path output;
  private final Publisher publisher;
  private final List<Object> stamp;
  private final FileBytes old;
  private final SpillPool pool;
  private final ChangeLog log;
  private final Amendment amendment;
  private final FilterInfo before;
  private final FilterOptions options;
  private final boolean hasAllowRules;

  /** Those that were asked for, which show what kind of update this is. */
  private final Map<Verb, KeySink> sinks = new EnumMap<>(Verb.class);

  private final Map<String, String> labels = new HashMap<>();
  private long minKeys;
  private List<CanonicalKey> removedHosts = List.of();
  private Optional<Difference> difference = Optional.empty();

  /**
   * How two whole lists differ, in distinct keys.
   *
   * @param added the keys that only the new list has
   * @param removed the keys that only the old list has
   * @param matching the keys of the new list that are not excepted
   * @param unlisted the keys that earlier updates added and that stay, since neither list has them
   */
  public record Difference(long added, long removed, long matching, long unlisted) {}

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
      this.hasAllowRules = amendment.hasAllowRules();
    } catch (Throwable e) {
      old.close();
      pool.close();
      throw e;
    }
    this.before = StoredFilterInfo.of(amendment.filter());
    this.options = FilterOptions.of(before.keyType()).withKeyRules(amendment.codec());
    labels.putAll(before.labels());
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

  /** {@return the file's key rules, as options} */
  public FilterOptions options() {
    return options;
  }

  /**
   * {@return takes the whole list that the filter was last built or updated from, which only names
   * what to remove}
   */
  public KeySink from() {
    return sink(Verb.FROM, Role.COMPARE, () -> amendment.wholeList(Verb.FROM));
  }

  /** {@return takes the whole new list, whose allow rules replace the file's} */
  public KeySink to() {
    return sink(Verb.TO, Role.COMPARE, () -> amendment.wholeList(Verb.TO));
  }

  /**
   * {@return takes the keys that must get "no" even if {@link #to} has them, which are given anew
   * each time, as to a build}
   */
  public KeySink exceptions() {
    return sink(Verb.EXCEPT, Role.EXCEPT, () -> amendment.exceptions(false));
  }

  /** {@return takes the keys that are to pass; in a filter of password digests, digests} */
  public KeySink additions() {
    Role role = hasAllowRules ? Role.ADD_BESIDE_ALLOW_RULES : Role.ADD;
    return sink(Verb.ADD, role, () -> amendment.feed(Verb.ADD));
  }

  /**
   * {@return takes the keys that are to get "no"; of hosts it takes back exactly the entry given,
   * and refuses a range}
   */
  public KeySink removals() {
    return sink(Verb.REMOVE, Role.REMOVE, () -> amendment.feed(Verb.REMOVE));
  }

  /**
   * Fails the update if fewer keys would still match. With whole lists, those are the new list's
   * keys less the exceptions. Without them the number is an estimate, unless all that was ever
   * removed or excepted was a key of the filter.
   *
   * @param keys 0 by default
   */
  public synchronized void setMinKeys(long keys) {
    minKeys = options.withMinKeys(keys).minKeys();
  }

  /**
   * Stores a note in the new file, as {@link FilterOptions#withLabel} does. The file's other labels
   * stay.
   *
   * @param name not empty; it replaces a label of the same name
   * @param value any text without NUL
   */
  public synchronized void setLabel(String name, String value) {
    labels.putAll(options.withLabel(name, value).labels());
  }

  /**
   * Writes and publishes the new file. This ends the update, whether it succeeds or not.
   *
   * @return what was written
   * @throws ReplacedMeanwhileException if the output was replaced since the update started
   * @throws IOException if keys were lost, or it cannot be written; the path then keeps a whole
   *     file
   * @throws IllegalArgumentException if the old list does not match the file, or a key is both
   *     added and removed
   * @throws TooFewKeysException if too few keys would match
   * @throws IllegalStateException if the update has ended, has only one of the two whole lists, or
   *     has additions or removals beside them
   */
  public synchronized FilterInfo finish() throws IOException {
    try (this) {
      boolean hasOnlyChanges = Set.of(Verb.ADD, Verb.REMOVE).containsAll(sinks.keySet());
      FilterImage merged = hasOnlyChanges ? applyChanges() : compareLists();
      FilterImage filter = FilterImage.start(merged.header(), labels);
      merged.sections().forEach(filter.sections()::putIfAbsent);
      FilterInfo info = StoredFilterInfo.of(filter.frontMatter());
      if (!publisher.publishOver(stamp, out -> write(filter, out), info.fileBytes())) {
        throw new ReplacedMeanwhileException(output);
      }
      return info;
    }
  }

  /** {@return how the two whole lists differed, once such an update has finished} */
  public synchronized Optional<Difference> difference() {
    return difference;
  }

  /**
   * Asks the output, after {@link #finish}, about the names and addresses of {@link #removals}.
   *
   * @return how many of them, of up to 100,000, another entry still matches; 0 unless the keys are
   *     hosts
   * @throws IOException if the output cannot be read
   */
  public synchronized long stillMatching() throws IOException {
    if (removedHosts.isEmpty()) {
      return 0;
    }
    try (FilterFile filter = FilterFile.openLazily(output)) {
      return removedHosts.stream()
          .map(amendment.codec()::queryOf)
          .filter(filter.evaluator::holds)
          .count();
    }
  }

  /** Frees the old file and the temporary data. An update that was not finished changes nothing. */
  @Override
  public synchronized void close() throws IOException {
    try (pool;
        amendment) {
      log.close();
      old.close();
    }
  }

  private synchronized KeySink sink(Verb verb, Role role, Supplier<KeyFeed> feed) {
    return sinks.computeIfAbsent(verb, unused -> new KeySink(role, options, feed.get()));
  }

  private FilterImage applyChanges() throws IOException {
    var ruling = new LatestWord(amendment);
    FilterImage filter = amendment.merge(ruling);
    TooFewKeysException.check(ruling.matching(), minKeys);
    removedHosts = ruling.removedHosts();
    return filter;
  }

  private FilterImage compareLists() throws IOException {
    if (!sinks.keySet().containsAll(Set.of(Verb.FROM, Verb.TO))
        || sinks.containsKey(Verb.ADD)
        || sinks.containsKey(Verb.REMOVE)) {
      throw new IllegalStateException(
          "an update takes either both from() and to(), with any exceptions(), or else additions()"
              + " and removals()");
    }
    var ruling = new Comparison(amendment);
    FilterImage filter = amendment.merge(ruling);
    ruling.checkOldList();
    TooFewKeysException.check(ruling.matching(), minKeys);
    difference =
        Optional.of(
            new Difference(ruling.added(), ruling.removed(), ruling.matching(), ruling.unlisted()));
    return filter;
  }

  private void write(FilterImage filter, OutputStream out) throws IOException {
    filter.writeTo(out, pool.newSpool());
    // Windows replaces no file that is mapped.
    old.close();
  }
}
