package io.mayhap;

import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.keys.Probes;
import io.mayhap.options.KeyType;
import java.lang.foreign.MemorySegment;
import java.net.InetAddress;
import java.util.Objects;
import java.util.UUID;
import java.util.function.LongPredicate;
import java.util.function.Predicate;

/**
 * Answers "may this key be in the set?" for a {@link Filter}, or for a {@link Store}, whose set is
 * that of all its members. False is always right; true is wrong for a {@linkplain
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
public sealed interface Membership permits Filter, Door {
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
  default boolean mayContain(CharSequence key) {
    return ((Door) this).ask(KeyForm.STRING, key, 0, 0);
  }

  /**
   * Asks about a key as it is written, given as UTF-8. It is the same key as that string.
   *
   * @param text holds the key
   * @param offset where the key starts
   * @param length the key's bytes
   * @return false if it is certainly absent
   */
  default boolean mayContainUtf8(byte[] text, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, text.length);
    return ((Door) this).ask(KeyForm.UTF8, text, offset, length);
  }

  /**
   * Asks about a UUID, which is the same key as its usual string.
   *
   * @param key the key
   * @return false if it is certainly absent
   */
  default boolean mayContain(UUID key) {
    return ((Door) this).ask(KeyForm.UUID, key, 0, 0);
  }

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
  default boolean mayContain(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    return ((Door) this).ask(KeyForm.BYTES, bytes, offset, length);
  }

  /**
   * Asks about a segment's bytes, as if they were an array.
   *
   * @param key the key
   * @return false if it is certainly absent
   */
  default boolean mayContain(MemorySegment key) {
    return ((Door) this).ask(KeyForm.SEGMENT, key, 0, key.byteSize());
  }

  /**
   * Asks a {@code host} filter about an address. Its zone and any name that it has do not count.
   *
   * @param address the address
   * @return false if it is certainly absent
   */
  default boolean mayContain(InetAddress address) {
    return ((Door) this).ask(KeyForm.ADDRESS, address.getAddress(), 0, 0);
  }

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
  default void mayContain(CharSequence[] keys, boolean[] answers) {
    ((Door) this).askAll(KeyForm.STRING, keys, answers);
  }

  /**
   * Asks about many byte keys, overlapping their cache misses.
   *
   * @param keys the keys
   * @param answers at least as long; receives each key's answer at its index
   */
  default void mayContain(byte[][] keys, boolean[] answers) {
    ((Door) this).askAll(KeyForm.BYTES, keys, answers);
  }

  /** {@return a test for written keys, for streams and collections} */
  default Predicate<CharSequence> asPredicate() {
    return this::mayContain;
  }

  /** {@return a test for the keys of a {@code u64} filter} */
  default LongPredicate asLongPredicate() {
    return this::mayContain;
  }

  /**
   * Prepares the query of {@link #mayContain(long)} once, for many filters.
   *
   * @param key the key
   * @return it, for {@link #mayContain(EncodedKey)}
   */
  default EncodedKey encode(long key) {
    KeyCodec codec = ((Door) this).codec(KeyType.U64);
    codec.checkTakesLongs();
    return new EncodedKey(codec.rules(), Probes.of(CanonicalKey.ofLong(key)));
  }

  /**
   * Prepares the query of {@link #mayContain(CharSequence)} once, for many filters.
   *
   * @param key the key
   * @return it, for {@link #mayContain(EncodedKey)}
   */
  default EncodedKey encode(CharSequence key) {
    return ((Door) this).encode(KeyForm.STRING, key, 0, 0);
  }

  /**
   * Prepares the query of {@link #mayContainUtf8(byte[], int, int)} once, for many filters.
   *
   * @param text holds the key
   * @param offset where the key starts
   * @param length the key's bytes
   * @return it, for {@link #mayContain(EncodedKey)}
   */
  default EncodedKey encodeUtf8(byte[] text, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, text.length);
    return ((Door) this).encode(KeyForm.UTF8, text, offset, length);
  }

  /**
   * Prepares the query of {@link #mayContain(UUID)} once, for many filters.
   *
   * @param key the key
   * @return it, for {@link #mayContain(EncodedKey)}
   */
  default EncodedKey encode(UUID key) {
    return ((Door) this).encode(KeyForm.UUID, key, 0, 0);
  }

  /**
   * Prepares the query of {@link #mayContain(byte[])} once, for many filters.
   *
   * @param key the key
   * @return it, for {@link #mayContain(EncodedKey)}
   */
  default EncodedKey encode(byte[] key) {
    return ((Door) this).encode(KeyForm.BYTES, key, 0, key.length);
  }

  /**
   * Prepares the query of {@link #mayContain(byte[], int, int)} once, for many filters.
   *
   * @param bytes holds the key
   * @param offset where the key starts
   * @param length the key's bytes
   * @return it, for {@link #mayContain(EncodedKey)}
   */
  default EncodedKey encode(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    return ((Door) this).encode(KeyForm.BYTES, bytes, offset, length);
  }

  /**
   * Prepares the query of {@link #mayContain(MemorySegment)} once, for many filters.
   *
   * @param key the key
   * @return it, for {@link #mayContain(EncodedKey)}
   */
  default EncodedKey encode(MemorySegment key) {
    return ((Door) this).encode(KeyForm.SEGMENT, key, 0, key.byteSize());
  }

  /**
   * Prepares the query of {@link #mayContain(InetAddress)} once, for many filters.
   *
   * @param address the address
   * @return it, for {@link #mayContain(EncodedKey)}
   */
  default EncodedKey encode(InetAddress address) {
    return ((Door) this).encode(KeyForm.ADDRESS, address.getAddress(), 0, 0);
  }
}
