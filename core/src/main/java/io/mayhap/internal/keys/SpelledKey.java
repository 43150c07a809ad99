package io.mayhap.internal.keys;

import io.mayhap.options.Digest;
import java.util.Arrays;
import java.util.Comparator;

/**
 * A key's 64 bits, and the bytes that tell it from any other key with the same bits.
 *
 * @param spelling empty for an integer, which is its own bits; it is never changed
 */
@SuppressWarnings("ArrayRecordComponent") // It is compared only by ORDER.
public record SpelledKey(long key, byte[] spelling) {
  /** The order of the overrides. */
  public static final Comparator<SpelledKey> ORDER =
      (a, b) ->
          a.key == b.key
              ? Arrays.compareUnsigned(a.spelling, b.spelling)
              : Long.compareUnsigned(a.key, b.key);

  private static final int CHECK_BYTES = 16;
  private static final byte[] NO_SPELLING = {};

  public static SpelledKey ofLong(long key) {
    return new SpelledKey(key, NO_SPELLING);
  }

  static SpelledKey of(byte[] spelling) {
    return new SpelledKey(KeyEncoder.XXH3.hashBytesToLong(spelling), spelling);
  }

  /** What stands for the spelling of an added key, which may be a secret. */
  public byte[] check() {
    byte[] digest =
        Digester.of(Digest.SHA256).digest(spelling, 0, spelling.length, KeyEncoder.ARRAYS);
    return Arrays.copyOf(digest, CHECK_BYTES);
  }
}
