package io.mayhap;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.internal.build.Assembly;
import io.mayhap.internal.build.Budget;
import io.mayhap.internal.build.Pipeline;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.build.SortedKeys;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Publisher;
import io.mayhap.internal.disk.SpillFile;
import io.mayhap.internal.keys.KeyEncoder;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Builds a filter from keys that come in any order, from any threads, with or without duplicates.
 * Nothing is written until {@link #finish}.
 *
 * <p>A key that does not suit the {@linkplain io.mayhap.options.KeyType key type} throws
 * IllegalArgumentException. After one of the {@code add} methods the build can go on. An {@code
 * addAll} that throws, for whatever reason, has lost keys, and so {@linkplain #abandon abandons}
 * the build. If temporary data cannot be written, adding throws UncheckedIOException, and the build
 * cannot be finished. Adding after the end throws IllegalStateException.
 */
public final class FilterBuilder implements Closeable {
  private final FilterOptions options;
  private final KeyEncoder encoder;
  private final Pipeline pipeline;
  private final Destination destination;

  /** Held while the build ends. It is not this object, which the caller may lock. */
  private final Object ending = new Object();

  /** Where a finished file goes. */
  interface Destination {
    void take(Assembly file) throws IOException;
  }

  private FilterBuilder(
      FilterOptions options, Recipe recipe, SpillPool pool, Destination destination) {
    this.options = options;
    this.encoder = KeyEncoder.forBuilding(recipe.keyRules());
    this.pipeline = new Pipeline(recipe, pool);
    this.destination = destination;
  }

  /**
   * Starts a build that replaces a file atomically and durably. The new file is read-only.
   *
   * @param path a new or empty file, or a filter; any other file is refused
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
    return new FilterBuilder(options, recipe, pool, file -> publisher.publish(file::writeTo));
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
    return to(file -> write(file, out), options);
  }

  static FilterBuilder to(Destination destination, FilterOptions options) throws IOException {
    Recipe recipe = options.recipe();
    Disk disk = new Disk();
    Path folder = tempDir(options, Path.of(System.getProperty("java.io.tmpdir")), disk);
    SpillPool pool = new SpillPool(Budget.of(options.memory(), options.threads()), folder, disk);
    return new FilterBuilder(options, recipe, pool, destination);
  }

  /** {@return the options that this build was started with} */
  public FilterOptions options() {
    return options;
  }

  /**
   * Adds an integer to a {@code u64} filter.
   *
   * @param key the key
   */
  public void add(long key) {
    encoder.checkTakesLongs();
    pipeline.add(key);
  }

  /**
   * Adds a key as it is written: text, hex digits or a decimal integer.
   *
   * @param key the key; in a filter of password digests, a digest and never a password
   */
  public void add(CharSequence key) {
    pipeline.add(encoder.encode(key));
  }

  /**
   * Adds a key as it is written, given as UTF-8. It is the same key as that string.
   *
   * @param text holds the key
   * @param offset where the key starts
   * @param length the key's bytes
   */
  public void addUtf8(byte[] text, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, text.length);
    pipeline.add(encoder.encodeWritten(text, offset, length));
  }

  /**
   * Adds a UUID, which is the same key as its usual string.
   *
   * @param key the key
   */
  public void add(UUID key) {
    pipeline.add(encoder.encode(key));
  }

  /**
   * Adds bytes: UTF-8 text, a raw digest or any bytes, as the key type has it.
   *
   * @param key the key
   */
  public void add(byte[] key) {
    add(key, 0, key.length);
  }

  /**
   * Adds a key that is part of an array.
   *
   * @param bytes the array
   * @param offset where the key starts
   * @param length the key's bytes
   */
  public void add(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    pipeline.add(encoder.encode(bytes, offset, length));
  }

  /**
   * Adds a segment's bytes, as if they were an array.
   *
   * @param key the key
   */
  public void add(MemorySegment key) {
    add(key, 0, key.byteSize(), KeyEncoder.SEGMENTS);
  }

  <T> void add(T key, long offset, long length, ByteAccess<T> access) {
    pipeline.add(encoder.encode(key, offset, length, access));
  }

  /**
   * Adds integers to a {@code u64} filter. This is the fastest way to add them.
   *
   * @param keys the keys; the array is neither changed nor kept
   */
  public void addAll(long[] keys) {
    addWhole(
        () -> {
          encoder.checkTakesLongs();
          pipeline.add(keys, keys.length);
        });
  }

  /**
   * Adds integers to a {@code u64} filter.
   *
   * @param keys the keys, in parallel or not
   */
  public void addAll(LongStream keys) {
    addWhole(() -> keys.forEach(this::add));
  }

  /**
   * Adds written keys.
   *
   * @param keys the keys, in parallel or not
   */
  public void addAll(Stream<? extends CharSequence> keys) {
    addWhole(() -> keys.forEach(this::add));
  }

  /**
   * Adds written keys.
   *
   * @param keys the keys
   */
  public void addAll(Iterable<? extends CharSequence> keys) {
    addWhole(() -> keys.forEach(this::add));
  }

  /** {@return an empty batch of keys, for one thread to fill and add to this builder} */
  public KeyBatch newBatch() {
    return new KeyBatch(pipeline, encoder, null);
  }

  /**
   * Adds a batch's keys. This is the fastest way to add written keys.
   *
   * @param keys from this builder's {@link #newBatch}; it is neither changed nor kept
   */
  public void addAll(KeyBatch keys) {
    addWhole(() -> keys.addTo(pipeline));
  }

  /**
   * Records that keys were lost, so that {@link #finish} throws an IOException with this cause and
   * writes nothing. Any thread may call it. The first cause is kept.
   *
   * @param cause why keys are missing, such as a failed read of their source
   */
  public void abandon(Throwable cause) {
    pipeline.abandon(
        Objects.requireNonNullElseGet(cause, () -> new Exception("no cause was given")));
  }

  /**
   * Solves and writes the filter. This ends the build, whether it succeeds or not.
   *
   * @return what was written
   * @throws IOException if keys were lost, or it cannot be written; a path then keeps a whole file
   * @throws TooFewKeysException if there are fewer distinct keys than the options require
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
    synchronized (ending) {
      try (pipeline) {
        SortedKeys keys =
            pipeline.sort((done, total) -> progress.update(Progress.Phase.SORTING, done, total));
        if (keys.count() < options.minKeys()) {
          throw new TooFewKeysException(keys.count(), options.minKeys());
        }
        // The rules are taken only now, since the first hex key completes them.
        Assembly file =
            keys.solve(
                encoder.rules(),
                (done, total) -> progress.update(Progress.Phase.SOLVING, done, total));
        FilterInfo info = new StoredFilterInfo(file.fileHeader(), file.description());
        progress.update(Progress.Phase.WRITING, 0, info.fileBytes());
        destination.take(file);
        progress.update(Progress.Phase.WRITING, info.fileBytes(), info.fileBytes());
        return info;
      }
    }
  }

  /** Frees the temporary data. A build that was not finished leaves nothing behind. */
  @Override
  public void close() throws IOException {
    synchronized (ending) {
      pipeline.close();
    }
  }

  private static void write(Assembly file, OutputStream out) throws IOException {
    file.writeTo(out);
    if (out instanceof PrintStream silent && silent.checkError()) {
      throw new IOException("cannot write the filter: the stream reports an error");
    }
  }

  /** Tries the user's folder now, rather than hours later when it is first needed. */
  private static Path tempDir(FilterOptions options, Path standard, Disk disk) throws IOException {
    Path folder = options.tempDir().orElse(standard);
    if (options.tempDir().isPresent()) {
      new SpillFile(disk, folder).close();
    }
    return folder;
  }

  /** Catches everything, since code in Kotlin or Scala throws checked exceptions undeclared. */
  private void addWhole(Runnable adding) {
    try {
      adding.run();
    } catch (Throwable e) {
      pipeline.abandon(e);
      throw e;
    }
  }
}
