package io.mayhap;

import io.mayhap.internal.entries.KeyFeed;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.roles.Role;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Takes keys in any order, from any threads, with or without duplicates: for a {@linkplain
 * FilterBuilder build}, for its {@linkplain FilterBuilder#except(KeySource) except list}, or for an
 * {@linkplain FilterUpdate update}.
 *
 * <p>A key that does not suit the {@linkplain io.mayhap.options.KeyType key type} throws
 * IllegalArgumentException. After one of the {@code add} methods the work can go on. An {@code
 * addAll} that throws, for whatever reason, has lost keys, and so {@linkplain #abandon abandons}
 * it. If temporary data cannot be written, adding throws UncheckedIOException, and the work cannot
 * be finished. Adding after the end throws IllegalStateException.
 */
@SuppressWarnings("exports") // The base class gives users no member.
public sealed class KeySink extends Role.Holder permits FilterBuilder {
  private final FilterOptions options;
  private final KeyFeed feed;

  KeySink(Role role, FilterOptions options, KeyFeed feed) {
    super(role);
    this.options = options;
    this.feed = feed;
  }

  /**
   * {@return the options that this build was started with, or for an update the key rules of its
   * file}
   */
  public FilterOptions options() {
    return options;
  }

  /**
   * Adds an integer to a {@code u64} filter.
   *
   * @param key the key
   */
  public void add(long key) {
    feed.add(key);
  }

  /**
   * Adds a key as it is written: text, hex digits, a decimal integer or a host entry.
   *
   * @param key the key; in a filter of password digests, a digest and never a password
   */
  public void add(CharSequence key) {
    feed.add(KeyForm.STRING, key, 0, 0);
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
    feed.add(KeyForm.UTF8, text, offset, length);
  }

  /**
   * Adds a UUID, which is the same key as its usual string.
   *
   * @param key the key
   */
  public void add(UUID key) {
    feed.add(KeyForm.UUID, key, 0, 0);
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
    feed.add(KeyForm.BYTES, bytes, offset, length);
  }

  /**
   * Adds a segment's bytes, as if they were an array.
   *
   * @param key the key
   */
  public void add(MemorySegment key) {
    feed.add(KeyForm.SEGMENT, key, 0, key.byteSize());
  }

  <T> void add(KeyForm<T> form, T key, long offset, long length) {
    feed.add(form, key, offset, length);
  }

  /**
   * Adds integers to a {@code u64} filter. This is the fastest way to add them.
   *
   * @param keys the keys; the array is neither changed nor kept
   */
  public void addAll(long[] keys) {
    addWhole(() -> feed.add(keys));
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

  /**
   * Adds an allow rule to a {@code host} filter. Of the rules that match a query the closest wins,
   * and an allow rule wins a tie. In an except list it is an exception, and among an update's
   * removals it takes the rule back.
   *
   * @param host an entry that is not a range; a bare name stands for itself alone
   */
  public void allow(CharSequence host) {
    feed.allow(host);
  }

  /** {@return an empty batch of keys, for one thread to fill and add to this sink} */
  public KeyBatch newBatch() {
    return new KeyBatch(this, feed.new Batch());
  }

  /**
   * Adds a batch's keys. This is the fastest way to add written keys.
   *
   * @param keys from this sink's {@link #newBatch}; it is neither changed nor kept
   */
  public void addAll(KeyBatch keys) {
    addWhole(() -> keys.gathered(this, "builder", KeyFeed.Batch.class).handOver());
  }

  /**
   * Records that keys were lost, so that {@code finish} throws an IOException with this cause and
   * writes nothing. Any thread may call it. The first cause is kept.
   *
   * @param cause why keys are missing, such as a failed read of their source
   */
  public void abandon(Throwable cause) {
    feed.abandon(Objects.requireNonNullElseGet(cause, () -> new Exception("no cause was given")));
  }

  /** Catches everything, since code in Kotlin or Scala throws checked exceptions undeclared. */
  private void addWhole(Runnable adding) {
    try {
      adding.run();
    } catch (Throwable e) {
      abandon(e);
      throw e;
    }
  }
}
