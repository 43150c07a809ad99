package io.mayhap.internal.keys;

import io.mayhap.options.Digest;
import java.util.Arrays;
import java.util.Comparator;

/**
 * A key's 64 bits, and the bytes that tell it from any other key with the same bits.
 *
 * @param bytes its canonical form: empty for an integer, which is its own bits; it is never changed
 */
@SuppressWarnings("ArrayRecordComponent") // It is compared only by ORDER.
public record CanonicalKey(long key, byte[] bytes) {
  /** The order of the overrides. */
  public static final Comparator<CanonicalKey> ORDER =
      (a, b) ->
          a.key == b.key
              ? Arrays.compareUnsigned(a.bytes, b.bytes)
              : Long.compareUnsigned(a.key, b.key);

  private static final int CHECK_BYTES = 16;
  private static final byte[] NO_BYTES = {};

  public static CanonicalKey ofLong(long key) {
    return new CanonicalKey(key, NO_BYTES);
  }

  static CanonicalKey of(byte[] bytes) {
    return new CanonicalKey(KeyCodec.XXH3.hashBytesToLong(bytes), bytes);
  }

  /** What stands for the canonical form of an added key, which may be a secret. */
  public byte[] check() {
    byte[] digest = Digester.of(Digest.SHA256).digest(bytes, 0, bytes.length, KeyCodec.ARRAYS);
    return Arrays.copyOf(digest, CHECK_BYTES);
  }
}
