package io.mayhap;

import io.mayhap.internal.entries.KeyFeed;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.open.QueryBatch;
import java.util.Objects;

/**
 * Keys that one thread has prepared, to be added or asked about in bulk. A batch grows as needed,
 * can be cleared and used again, and belongs to the {@linkplain KeySink#newBatch sink} or
 * {@linkplain FilterFile#newBatch filter} that made it. It is not safe for several threads at once.
 */
public final class KeyBatch {
  private final Object owner;
  private final Object gathered;
  private final Adder adder;
  private final Runnable clearer;
  private int size;

  private interface Adder {
    void add(byte[] utf8, int offset, int length);
  }

  KeyBatch(KeySink owner, KeyFeed.Batch entries) {
    this(owner, entries, entries::add, entries::clear);
  }

  KeyBatch(FilterFile owner, QueryBatch queries) {
    this(owner, queries, (utf8, at, n) -> queries.add(KeyForm.UTF8, utf8, at, n), queries::clear);
  }

  private KeyBatch(Object owner, Object gathered, Adder adder, Runnable clearer) {
    this.owner = owner;
    this.gathered = gathered;
    this.adder = adder;
    this.clearer = clearer;
  }

  /**
   * Prepares a key as it is written: text, hex digits, a decimal integer or a host. In a query of
   * password digests it is a password. The array is not kept.
   *
   * @param text holds the key as UTF-8
   * @param offset where the key starts
   * @param length the key's bytes
   * @throws IllegalArgumentException if it cannot be a key; the batch then stays as it was
   */
  public void addUtf8(byte[] text, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, text.length);
    adder.add(text, offset, length);
    size++;
  }

  /** {@return the number of keys, duplicates included} */
  public int size() {
    return size;
  }

  /** Forgets the keys, and keeps the memory for the next ones. */
  public void clear() {
    size = 0;
    clearer.run();
  }

  /** Another's rules may give the same key other bits, and so a wrong "no". */
  <T> T gathered(Object user, String kind, Class<T> type) {
    if (!owner.equals(user)) {
      throw new IllegalArgumentException("the batch was not made by this " + kind);
    }
    return type.cast(gathered);
  }
}
