package io.mayhap;

import io.mayhap.internal.build.Budget;
import io.mayhap.internal.build.ChangeLog;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.build.Values;
import io.mayhap.internal.container.MemberNames;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Publisher;
import io.mayhap.internal.entries.KeyFeed;
import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.overrides.Change;
import io.mayhap.internal.overrides.SeatOverrides;
import io.mayhap.internal.overrides.TableMerge;
import io.mayhap.internal.roles.Role;
import io.mayhap.internal.store.StoreWriter;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@link FilterStore} whose members share one filter, so that one look-up says which of
 * them hold a key. Pairs of key and member come in any order, from any threads, with or without
 * duplicates. The heap holds about 200 bytes for each name, beside the build's own memory. Nothing
 * is written until {@link #finish}.
 *
 * {@snippet :
 * try (var builder = SharedBuilder.to(path, FilterOptions.of(KeyType.HOST))) {
 *   builder.member("ads").add("*.ads.example");
 *   builder.member("malware").add("evil.example");
 *   builder.finish();
 * }
 * }
 */
public final class SharedBuilder implements Closeable {
  private final Publisher publisher;
  private final FilterBuilder filter;
  private final FilterBuilder.Parts parts;

  /** Members are numbered as they come. Their seats follow their names, and are known last. */
  private final Map<String, Integer> numbers = new ConcurrentHashMap<>();

  private final ChangeLog allowRules;

  /** Guarded by {@link #numbers}. */
  private boolean takesMembers = true;

  private SharedBuilder(Publisher publisher, FilterOptions options, FilterBuilder.Parts parts) {
    this.publisher = publisher;
    this.parts = parts;
    this.filter = new FilterBuilder(options, parts, (image, checksums) -> {});
    this.allowRules = new ChangeLog(parts.pool);
  }

  /**
   * Starts a build that replaces a file atomically and durably. The new file is read-only.
   *
   * @param path a new or empty file, a filter or a store; any other file is refused
   * @param options how to build. The rate is that at which an absent key names any member, and the
   *     minimum counts the distinct keys of all members. The labels are the store's and the
   *     filter's.
   * @return the builder, to be closed
   * @throws IOException if the path cannot or must not be written
   * @throws IllegalArgumentException unless the family is {@code slide}, and offers the bits or
   *     rate
   */
  public static SharedBuilder to(Path path, FilterOptions options) throws IOException {
    return to(path, options, Budget.of(options.memory(), options.threads()));
  }

  static SharedBuilder to(Path path, FilterOptions options, Budget budget) throws IOException {
    var recipe = Values.checkSolvable(options.recipe());
    Disk disk = new Disk();
    Publisher publisher = new Publisher(path, disk);
    Path folder = FilterBuilder.tempDir(options, publisher.folder(), disk);
    var parts = new FilterBuilder.Parts(recipe, new SpillPool(budget, folder, disk), true);
    return new SharedBuilder(publisher, options, parts);
  }

  /** {@return the options that this build was started with} */
  public FilterOptions options() {
    return filter.options();
  }

  /**
   * Gives a sink for one member's keys. The member exists from now on, even if it gets no key. Its
   * allow rules act on it alone. This is cheap enough to call for each key.
   *
   * @param name see {@link StoreBuilder#checkName}
   * @return a new sink, which any number of threads may use
   * @throws IllegalArgumentException if no member can have the name; the build can go on
   */
  public KeySink member(String name) {
    return new KeySink(Role.BUILD, options(), feed(number(name)));
  }

  /** {@return an empty batch of pairs, for one thread to fill and add to this builder} */
  public Batch newBatch() {
    return new Batch();
  }

  /**
   * Adds a batch's pairs. This is the fastest way to add written keys of mixed members.
   *
   * @param pairs from this builder's {@link #newBatch}; it is neither changed nor kept
   */
  public void addAll(Batch pairs) {
    try {
      pairs.handOverTo(this);
    } catch (Throwable e) {
      abandon(e);
      throw e;
    }
  }

  /**
   * Makes some keys get "no" from every member, as {@link FilterBuilder#except(KeySource)} does.
   *
   * @param keys gives the keys, when the filter is solved
   */
  public void except(KeySource keys) {
    filter.except(keys);
  }

  /**
   * Records that keys were lost, as {@link KeySink#abandon} does.
   *
   * @param cause why keys are missing
   */
  public void abandon(Throwable cause) {
    filter.abandon(cause);
  }

  /**
   * Solves the filter and writes the store. This ends the build, and throws as {@link
   * FilterBuilder#finish()} does.
   *
   * @return what was written
   * @throws IOException if keys were lost, or it cannot be written; the path keeps a whole file
   */
  public StoreInfo finish() throws IOException {
    return finish(Progress.NONE);
  }

  /**
   * Does what {@link #finish()} does, and reports how it advances.
   *
   * @param progress hears of each step
   * @return what was written
   * @throws IOException if keys were lost, or it cannot be written; the path keeps a whole file
   */
  public StoreInfo finish(Progress progress) throws IOException {
    Objects.requireNonNull(progress);
    synchronized (filter.ending) {
      try (this;
          StoreWriter writer = new StoreWriter(parts.pool.newScratch())) {
        List<byte[]> names = new ArrayList<>();
        int[] seats = seatMembers(names);
        return filter.finish(
            progress,
            Values.seats(names.size()),
            seats,
            image -> {
              writer.addBuilt(names, image);
              StoreWriter.Image store = writer.finish(options().labels());
              long bytes = store.file().bytes();
              progress.update(Progress.Phase.WRITING, 0, bytes);
              publisher.publish(store::writeTo, bytes);
              progress.update(Progress.Phase.WRITING, bytes, bytes);
              return StoreInfo.of(store.file(), store.members());
            });
      }
    }
  }

  /** Frees the temporary data. A build that was not finished leaves nothing behind. */
  @Override
  public void close() throws IOException {
    synchronized (filter.ending) {
      endMembers();
      numbers.clear();
      allowRules.close();
      filter.close();
    }
  }

  private KeyFeed feed(int number) {
    return KeyFeed.toSolve(
        parts.codec,
        parts.pipeline.withValue(number),
        change -> {
          if (change.verb() == Verb.ALLOW) {
            allowRules.add(new Change(SeatOverrides.own(change.key(), number), Verb.ALLOW));
          } else {
            parts.log.add(change);
          }
        },
        () -> parts.countsOverruled);
  }

  private int number(String name) {
    Integer known = numbers.get(name);
    if (known != null) {
      return known;
    }
    StoreBuilder.checkName(name);
    synchronized (numbers) {
      if (!takesMembers) {
        throw new IllegalStateException("the builder is finished or closed");
      }
      StoreWriter.checkSize(numbers.size() + (numbers.containsKey(name) ? 0L : 1L));
      numbers.putIfAbsent(name, numbers.size());
      return Objects.requireNonNull(numbers.get(name));
    }
  }

  private void endMembers() {
    synchronized (numbers) {
      takesMembers = false;
    }
  }

  /** Fills the list with the names in order, and returns the seat for each member's number. */
  private int[] seatMembers(List<byte[]> names) throws IOException {
    endMembers();
    List<Map.Entry<byte[], Integer>> members = new ArrayList<>(numbers.size());
    numbers.forEach((name, number) -> members.add(Map.entry(MemberNames.encode(name), number)));
    numbers.clear();
    members.sort(Map.Entry.comparingByKey(Arrays::compareUnsigned));
    int[] seats = new int[members.size()];
    for (var member : members) {
      seats[member.getValue()] = names.size();
      names.add(member.getKey());
    }
    TableMerge.SortedChanges rules = allowRules.finish();
    for (Change rule; (rule = rules.next()) != null; ) {
      parts.log.add(new Change(SeatOverrides.seated(rule.key(), seats), Verb.ALLOW));
    }
    return seats;
  }

  /**
   * Pairs of key and member that one thread has prepared. A batch grows as needed, and can be
   * cleared and used again. It is not safe for several threads at once.
   */
  public final class Batch {
    private final KeyFeed.Batch pairs = feed(0).newBatch();
    private @Nullable String lastName;
    private int lastNumber;
    private int size;

    private Batch() {}

    /**
     * Prepares a key as it is written, for a member that exists from now on.
     *
     * @param member see {@link StoreBuilder#checkName}
     * @param text holds the key as UTF-8; it is not kept
     * @param offset where the key starts
     * @param length the key's bytes
     * @throws IllegalArgumentException for a bad name or key; the batch then stays as it was
     */
    public void addUtf8(String member, byte[] text, int offset, int length) {
      Objects.checkFromIndexSize(offset, length, text.length);
      if (!member.equals(lastName)) {
        lastNumber = number(member);
        lastName = member;
      }
      pairs.addPair(lastNumber, text, offset, length);
      size++;
    }

    /** {@return the number of pairs, duplicates included} */
    public int size() {
      return size;
    }

    /** Forgets the pairs, and keeps the memory for the next ones. */
    public void clear() {
      size = 0;
      pairs.clear();
    }

    @SuppressWarnings("ReferenceEquality")
    private void handOverTo(SharedBuilder builder) {
      if (builder != SharedBuilder.this) {
        throw new IllegalArgumentException("the batch was not made by this builder");
      }
      pairs.handOver();
    }
  }
}
