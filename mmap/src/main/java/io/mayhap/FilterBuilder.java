package io.mayhap;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.internal.Build;
import io.mayhap.internal.keys.KeyEncoder;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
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
  private final Build build;
  private final KeyEncoder encoder;

  FilterBuilder(Build build) {
    this.build = build;
    this.encoder = build.encoder();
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
    return new FilterBuilder(Build.to(path, options));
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
    return new FilterBuilder(Build.to(Objects.requireNonNull(out), options));
  }

  /** {@return the options that this build was started with} */
  public FilterOptions options() {
    return build.options();
  }

  /**
   * Adds an integer to a {@code u64} filter.
   *
   * @param key the key
   */
  public void add(long key) {
    encoder.checkTakesLongs();
    build.addEncoded(key);
  }

  /**
   * Adds a key as it is written: text, hex digits or a decimal integer.
   *
   * @param key the key; in a filter of password digests, a digest and never a password
   */
  public void add(CharSequence key) {
    build.addEncoded(encoder.encode(key));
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
    build.addEncoded(encoder.encodeWritten(text, offset, length));
  }

  /**
   * Adds a UUID, which is the same key as its usual string.
   *
   * @param key the key
   */
  public void add(UUID key) {
    build.addEncoded(encoder.encode(key));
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
    build.addEncoded(encoder.encode(bytes, offset, length));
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
    build.addEncoded(encoder.encode(key, offset, length, access));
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
          build.addEncoded(keys, 0, keys.length);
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
    return new KeyBatch(build, encoder);
  }

  /**
   * Adds a batch's keys. This is the fastest way to add written keys.
   *
   * @param keys from this builder's {@link #newBatch}; it is neither changed nor kept
   */
  public void addAll(KeyBatch keys) {
    addWhole(() -> keys.addTo(build));
  }

  /**
   * Records that keys were lost, so that {@link #finish} throws an IOException with this cause and
   * writes nothing. Any thread may call it. The first cause is kept.
   *
   * @param cause why keys are missing, such as a failed read of their source
   */
  public void abandon(Throwable cause) {
    build.abandon(Objects.requireNonNullElseGet(cause, () -> new Exception("no cause was given")));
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
    return build.finish(Objects.requireNonNull(progress));
  }

  /** Frees the temporary data. A build that was not finished leaves nothing behind. */
  @Override
  public void close() throws IOException {
    build.close();
  }

  /** Catches everything, since code in Kotlin or Scala throws checked exceptions undeclared. */
  private void addWhole(Runnable adding) {
    try {
      adding.run();
    } catch (Throwable e) {
      build.abandon(e);
      throw e;
    }
  }
}
