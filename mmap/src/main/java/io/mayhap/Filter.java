package io.mayhap;

import java.lang.foreign.MemorySegment;
import java.net.InetAddress;
import java.util.UUID;
import java.util.function.LongPredicate;
import java.util.function.Predicate;

/**
 * Answers "may this key be in the set?". False is always right; true is wrong for a {@linkplain
 * FilterInfo#falsePositiveRate stated share} of absent keys. Safe for any number of threads.
 *
 * <p>A query that cannot be answered truly throws, and never answers false:
 *
 * <ul>
 *   <li>IllegalArgumentException, if it cannot be a key of this {@linkplain
 *       io.mayhap.options.KeyType type}, or if only a byte order mark at its start keeps it from
 *       being found;
 *   <li>IllegalStateException, once the filter's memory is released;
 *   <li>UncheckedIOException, if a lazy filter meets damage, or the file was changed in place.
 * </ul>
 *
 * <p>In a filter of {@linkplain FilterOptions#withDigest password digests}, a query is a password,
 * exactly as given. If it could also be a digest, it is tested both ways.
 */
public sealed interface Filter extends AutoCloseable permits FilterFile, ReloadingFilter {
  /**
   * Asks a {@code u64} filter about an integer.
   *
   * @param key the key
   * @return false if it is certainly absent
   */
  boolean mayContain(long key);

  /**
   * Asks about a key as it is written: text, hex digits, a decimal integer or a host.
   *
   * @param key the key
   * @return false if it is certainly absent
   */
  boolean mayContain(CharSequence key);

  /**
   * Asks about a key as it is written, given as UTF-8. It is the same key as that string.
   *
   * @param text holds the key
   * @param offset where the key starts
   * @param length the key's bytes
   * @return false if it is certainly absent
   */
  boolean mayContainUtf8(byte[] text, int offset, int length);

  /**
   * Asks about a UUID, which is the same key as its usual string.
   *
   * @param key the key
   * @return false if it is certainly absent
   */
  boolean mayContain(UUID key);

  /**
   * Asks about bytes: UTF-8 text, a raw digest or any bytes, as the key type has it.
   *
   * @param key the key
   * @return false if it is certainly absent
   */
  default boolean mayContain(byte[] key) {
    return mayContain(key, 0, key.length);
  }

  /**
   * Asks about a key that is part of an array.
   *
   * @param bytes the array
   * @param offset where the key starts
   * @param length the key's bytes
   * @return false if it is certainly absent
   */
  boolean mayContain(byte[] bytes, int offset, int length);

  /**
   * Asks about a segment's bytes, as if they were an array.
   *
   * @param key the key
   * @return false if it is certainly absent
   */
  boolean mayContain(MemorySegment key);

  /**
   * Asks a {@code host} filter about an address. Its zone and any name that it has do not count.
   *
   * @param address the address
   * @return false if it is certainly absent
   */
  boolean mayContain(InetAddress address);

  /**
   * Asks about a key that was encoded once for many filters.
   *
   * @param key from a filter or store with the same key rules, or else it throws
   *     IllegalArgumentException
   * @return false if it is certainly absent
   */
  boolean mayContain(EncodedKey key);

  /**
   * Asks about many integers, overlapping their cache misses. On a large filter it beats a loop.
   *
   * @param keys the keys
   * @param answers at least as long; receives each key's answer at its index
   */
  void mayContain(long[] keys, boolean[] answers);

  /**
   * Asks about many written keys, overlapping their cache misses.
   *
   * @param keys the keys
   * @param answers at least as long; receives each key's answer at its index
   */
  void mayContain(CharSequence[] keys, boolean[] answers);

  /**
   * Asks about many byte keys, overlapping their cache misses.
   *
   * @param keys the keys
   * @param answers at least as long; receives each key's answer at its index
   */
  void mayContain(byte[][] keys, boolean[] answers);

  /** {@return a test for written keys, for streams and collections} */
  default Predicate<CharSequence> asPredicate() {
    return this::mayContain;
  }

  /** {@return a test for the keys of a {@code u64} filter} */
  default LongPredicate asLongPredicate() {
    return this::mayContain;
  }

  /** {@return what the filter says of itself} */
  FilterInfo info();

  /**
   * Releases the memory. Queries under way give right answers or throw IllegalStateException. A
   * second call does nothing. Closing briefly stops every thread, so keep a filter open for long.
   */
  @Override
  void close();
}
