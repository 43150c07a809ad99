package io.mayhap;

import io.mayhap.internal.build.Budget;
import io.mayhap.internal.build.ChangeLog;
import io.mayhap.internal.build.FilterImage;
import io.mayhap.internal.build.Pipeline;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.build.SortedKeys;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.build.StepListener;
import io.mayhap.internal.build.Values;
import io.mayhap.internal.container.SectionSpool;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Publisher;
import io.mayhap.internal.disk.Scratch;
import io.mayhap.internal.disk.SpillFile;
import io.mayhap.internal.entries.KeyFeed;
import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.roles.Role;
import io.mayhap.internal.universe.UniverseSolver;
import io.mayhap.internal.update.Amendment;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds a filter from keys that come in any order, from any threads, with or without duplicates.
 * Nothing is written until {@link #finish}.
 */
public final class FilterBuilder extends KeySink implements Closeable {
  private final Parts parts;
  private final Pipeline pipeline;
  private final Destination destination;
  private final List<KeySource> exceptions = new ArrayList<>();
  private final List<KeySource> universe = new ArrayList<>();

  /** Held while the build ends. It is not this object, which the caller may lock. */
  final Object ending = new Object();

  /** Where a finished filter goes. */
  interface Destination {
    void take(FilterImage filter, SectionSpool checksums) throws IOException;
  }

  /** What is made before the sink can be. */
  static final class Parts {
    final Recipe recipe;
    final SpillPool pool;
    final KeyCodec codec;
    final Pipeline pipeline;
    final ChangeLog log;

    /** Whether exceptions could leave too few keys. */
    volatile boolean countsOverruled;

    Parts(Recipe recipe, SpillPool pool, boolean hasValues) {
      this.recipe = recipe;
      this.pool = pool;
      this.codec = recipe.newCodec();
      this.pipeline = hasValues ? Pipeline.ofPairs(recipe, pool) : new Pipeline(recipe, pool);
      this.log = ChangeLog.forBuild(pool);
    }

    KeyFeed feed() {
      return KeyFeed.toSolve(codec, pipeline, log::add, () -> countsOverruled);
    }
  }

  FilterBuilder(FilterOptions options, Parts parts, Destination destination) {
    super(Role.BUILD, options, parts.feed());
    this.parts = parts;
    this.pipeline = parts.pipeline;
    this.destination = destination;
  }

  /**
   * Starts a build that replaces a file atomically and durably. The new file is read-only.
   *
   * @param path a new or empty file, a filter or a store; any other file is refused
   * @param options how to build
   * @return the builder, to be closed
   * @throws IOException if the path cannot or must not be written
   * @throws IllegalArgumentException if the family does not offer the bits or rate
   */
  public static FilterBuilder to(Path path, FilterOptions options) throws IOException {
    return to(path, options, Budget.of(options.memory(), options.threads()), new Disk());
  }

  static FilterBuilder to(Path path, FilterOptions options, Budget budget, Disk disk)
      throws IOException {
    Recipe recipe = options.recipe();
    Publisher publisher = new Publisher(path, disk);
    SpillPool pool = new SpillPool(budget, tempDir(options, publisher.folder(), disk), disk);
    return new FilterBuilder(
        options,
        new Parts(recipe, pool, false),
        (filter, checksums) ->
            publisher.publish(out -> filter.writeTo(out, checksums), filter.fileBytes()));
  }

  /**
   * Starts a build that writes a filter's bytes to a stream.
   *
   * @param out it is flushed, and left open
   * @param options how to build
   * @return the builder, to be closed
   * @throws IOException if the options name a temporary folder that cannot be written
   * @throws IllegalArgumentException if the family does not offer the bits or rate
   */
  public static FilterBuilder to(OutputStream out, FilterOptions options) throws IOException {
    Objects.requireNonNull(out);
    return to((filter, checksums) -> write(filter, checksums, out), options);
  }

  static FilterBuilder to(Destination destination, FilterOptions options) throws IOException {
    return to(destination, options, Path.of(System.getProperty("java.io.tmpdir")));
  }

  static FilterBuilder to(Destination destination, FilterOptions options, Path standardTempDir)
      throws IOException {
    Recipe recipe = options.recipe();
    Disk disk = new Disk();
    Path folder = tempDir(options, standardTempDir, disk);
    SpillPool pool = new SpillPool(Budget.of(options.memory(), options.threads()), folder, disk);
    return new FilterBuilder(options, new Parts(recipe, pool, false), destination);
  }

  /**
   * Makes some keys get "no", even if they are also added. It may be called for any number of
   * lists. Those are read once, by {@link #finish}, when the filter is solved. Only the keys that
   * it would pass are kept, or all of hosts, and those can be read from the file. For a list of all
   * the keys that can be asked, {@link #universe} is far smaller.
   *
   * <p>{@link FilterOptions#withMinKeys} counts the keys that are left. A host that only a wider
   * exception covers, such as its parent's wildcard, is seen to be gone only if it is added after
   * this call.
   *
   * @param keys gives the keys; in a filter of password digests, digests and never passwords
   */
  public void except(KeySource keys) {
    Objects.requireNonNull(keys);
    synchronized (ending) {
      pipeline.checkOpen();
      exceptions.add(keys);
      parts.countsOverruled = options().minKeys() > 0;
    }
  }

  /**
   * Does what {@link #except(KeySource)} does, for written keys.
   *
   * @param keys the keys, which are not read before {@link #finish}
   */
  public void except(Iterable<? extends CharSequence> keys) {
    Objects.requireNonNull(keys);
    except((KeySink sink) -> sink.addAll(keys));
  }

  /**
   * Makes the filter exact among known keys: each of them gets "no" unless it is also added. The
   * file holds none of them, and takes about a tenth more than any exact answer must. It may be
   * called for any number of lists, with or without the added keys. Those are read once, by {@link
   * #finish}, and take 8 bytes a key of memory or temporary space.
   *
   * <p>The build picks the bits, so keys outside the universe may pass as often as one in two.
   * {@link FilterOptions#withFalsePositiveRate} bounds that rate. Unless keys are integers, a key
   * of the universe passes if its 64-bit hash is one of the n added keys', with a chance of n in
   * 2^64.
   *
   * @param keys gives the keys
   * @throws IllegalArgumentException for hosts or digests of passwords, where a query is several
   *     keys; if the options fix the bits; or unless the family is {@code slide}
   */
  public void universe(KeySource keys) {
    Objects.requireNonNull(keys);
    synchronized (ending) {
      pipeline.checkOpen();
      UniverseSolver.check(parts.recipe);
      universe.add(keys);
    }
  }

  /**
   * Solves and writes the filter. This ends the build, whether it succeeds or not.
   *
   * @return what was written
   * @throws IOException if keys were lost, or it cannot be written; a path then keeps a whole file
   * @throws TooFewKeysException if fewer distinct keys would match than the options require
   * @throws IllegalStateException if there are too many keys, or the build has ended
   * @throws IllegalArgumentException if the rate cannot be kept for these keys
   */
  public FilterInfo finish() throws IOException {
    return finish(Progress.NONE);
  }

  /**
   * Does what {@link #finish()} does, and reports how it advances.
   *
   * @param progress hears of each step
   * @return what was written
   * @throws IOException if keys were lost, or it cannot be written; a path then keeps a whole file
   */
  public FilterInfo finish(Progress progress) throws IOException {
    Objects.requireNonNull(progress);
    return finish(
        progress,
        Values.NONE,
        null,
        filter -> {
          FilterInfo info = StoredFilterInfo.of(filter.frontMatter());
          progress.update(Progress.Phase.WRITING, 0, info.fileBytes());
          deliver(filter);
          progress.update(Progress.Phase.WRITING, info.fileBytes(), info.fileBytes());
          return info;
        });
  }

  /** Ends a build whose filter needs no id or other facts of a file. */
  void finishAsMember() throws IOException {
    var unused =
        finish(
            Progress.NONE,
            Values.NONE,
            null,
            filter -> {
              deliver(filter);
              return filter;
            });
  }

  /** Does what is left once the filter is finished, and while its sections can still be read. */
  interface Ending<T> {
    T end(FilterImage filter) throws IOException;
  }

  private void deliver(FilterImage filter) throws IOException {
    destination.take(filter, parts.pool.newSpool());
  }

  /** {@code newValues} replace those that the keys were added with, if there are any. */
  <T> T finish(Progress progress, Values values, int @Nullable [] newValues, Ending<T> last)
      throws IOException {
    synchronized (ending) {
      try (this;
          var exact = universe.isEmpty() ? null : new UniverseSolver(parts.recipe, parts.pool)) {
        StepListener sorting =
            (done, total) -> progress.update(Progress.Phase.SORTING, done, total);
        StepListener solving =
            (done, total) -> progress.update(Progress.Phase.SOLVING, done, total);
        SortedKeys keys = pipeline.sort(newValues, sorting);
        TooFewKeysException.check(keys.count(), options().minKeys());
        if (exact != null) {
          var feed = KeyFeed.toSolve(parts.codec, exact.keys(), parts.log::add, () -> false);
          var sink = new KeySink(Role.BUILD, options().withKeyRules(parts.codec), feed);
          for (KeySource list : universe) {
            list.addTo(sink);
          }
        }
        Recipe recipe = parts.recipe.learnt(parts.codec.rules(), parts.codec.shapes());
        FilterImage solved =
            exact == null
                ? keys.solve(recipe, values, solving, parts.countsOverruled)
                : exact.solve(recipe, keys, sorting, solving);
        if (exceptions.isEmpty() && parts.log.isEmpty()) {
          return last.end(solved);
        }
        var codes = solved.takeCodes();
        try (Scratch scratch = parts.pool.newScratch();
            Amendment amendment = Amendment.of(solved, scratch, parts.log, parts.pool)) {
          FilterImage overruled = overrule(amendment, keys, progress);
          overruled.sections().putAll(codes);
          return last.end(overruled);
        }
      }
    }
  }

  private FilterImage overrule(Amendment amendment, SortedKeys keys, Progress progress)
      throws IOException {
    FilterOptions rules = options().withKeyRules(amendment.codec());
    KeySink sink = new KeySink(Role.EXCEPT, rules, amendment.exceptions(true));
    for (int i = 0; i < exceptions.size(); i++) {
      progress.update(Progress.Phase.EXCEPTING, i, exceptions.size());
      exceptions.get(i).addTo(sink);
    }
    if (!parts.countsOverruled) {
      return amendment.apply(key -> {});
    }
    // Most exceptions may be false positives, which only the keys themselves can tell.
    var overruled = new Pipeline(parts.recipe, parts.pool);
    FilterImage filter = amendment.apply(overruled::add);
    long lost = keys.countShared(overruled.sort((done, total) -> {}));
    TooFewKeysException.check(keys.count() - lost, options().minKeys());
    return filter;
  }

  /** Frees the temporary data. A build that was not finished leaves nothing behind. */
  @Override
  public void close() throws IOException {
    synchronized (ending) {
      parts.log.close();
      pipeline.close();
    }
  }

  private static void write(FilterImage filter, SectionSpool checksums, OutputStream out)
      throws IOException {
    filter.writeTo(out, checksums);
    if (out instanceof PrintStream silent && silent.checkError()) {
      throw new IOException("cannot write the filter: the stream reports an error");
    }
  }

  /** Tries the user's folder now, rather than hours later when it is first needed. */
  static Path tempDir(FilterOptions options, Path standard, Disk disk) throws IOException {
    Path folder = options.tempDir().orElse(standard);
    if (options.tempDir().isPresent()) {
      new SpillFile(disk, folder).close();
    }
    return folder;
  }
}
