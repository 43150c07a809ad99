package io.mayhap;

import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.keys.PreparedQuery;
import io.mayhap.options.KeyType;
import java.util.UUID;

/**
 * Encodes a query once, for many filters. Each method throws IllegalArgumentException for what
 * cannot be a key here. A store whose members' key rules differ throws IllegalStateException.
 */
public abstract sealed class KeyEncoding permits FilterFile, FilterStore {
  KeyEncoding() {}

  /** The rules to encode by. An empty store has none, and takes the given type. */
  abstract KeyRules rules(KeyType ifNone);

  /**
   * Encodes an integer.
   *
   * @param key the key
   * @return it, for {@link Filter#mayContain(EncodedKey)}
   */
  public final EncodedKey encode(long key) {
    return new EncodedKey(PreparedQuery.of(rules(KeyType.U64), key));
  }

  /**
   * Encodes a query as it is written.
   *
   * @param key the key
   * @return it, for {@link Filter#mayContain(EncodedKey)}
   */
  public final EncodedKey encode(CharSequence key) {
    return new EncodedKey(PreparedQuery.of(rules(KeyType.BYTES), key));
  }

  /**
   * Encodes a UUID, which is the same key as its usual string.
   *
   * @param key the key
   * @return it, for {@link Filter#mayContain(EncodedKey)}
   */
  public final EncodedKey encode(UUID key) {
    return encode(key.toString());
  }

  /**
   * Encodes bytes, as the key type has them.
   *
   * @param key the key, which is not kept
   * @return it, for {@link Filter#mayContain(EncodedKey)}
   */
  public final EncodedKey encode(byte[] key) {
    return new EncodedKey(PreparedQuery.of(rules(KeyType.BYTES), key));
  }

  /**
   * Encodes a query as it is written, given as UTF-8.
   *
   * @param text holds the key, and is not kept
   * @param offset where the key starts
   * @param length the key's bytes
   * @return it, for {@link Filter#mayContain(EncodedKey)}
   */
  public final EncodedKey encodeUtf8(byte[] text, int offset, int length) {
    return new EncodedKey(PreparedQuery.ofWritten(rules(KeyType.BYTES), text, offset, length));
  }
}
