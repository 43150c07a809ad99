package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.options.KeyType;
import java.util.UUID;

/** An integer is its own key. Written, it runs from -2^63 to 2^64 - 1, and -1 is 2^64 - 1. */
final class U64Codec extends SingleKeyCodec {
  private static final long LAST_TENTH = Long.divideUnsigned(-1, 10);
  private static final long LAST_DIGIT = Long.remainderUnsigned(-1, 10);

  @Override
  public KeyRules rules() {
    return new KeyRules(KeyType.U64, false, null, 0);
  }

  @Override
  public void checkTakesLongs() {}

  @Override
  long ofUuid(UUID key) {
    throw notAKey("a UUID is");
  }

  @Override
  long ofBytes(byte[] key, int offset, int length) {
    throw notAKey("bytes are");
  }

  @Override
  <T> long ofBytes(T key, long offset, long length, ByteAccess<T> access) {
    throw notAKey("bytes are");
  }

  @Override
  long ofWritten(byte[] utf8, int offset, int length) {
    int at = (int) Ascii.skipSpace(utf8, offset, offset + length, ARRAYS);
    int end = (int) Ascii.skipSpaceBack(utf8, at, offset + length, ARRAYS);
    boolean negative = at < end && utf8[at] == '-';
    if (negative || (at < end && utf8[at] == '+')) {
      at++;
    }
    if (at == end) {
      throw notAnInteger();
    }
    long value = 0;
    for (; at < end; at++) {
      int digit = utf8[at] - '0';
      if (digit < 0 || digit > 9) {
        throw notAnInteger();
      }
      if (Long.compareUnsigned(value, LAST_TENTH) >= (digit > LAST_DIGIT ? 0 : 1)) {
        throw tooLarge();
      }
      value = value * 10 + digit;
    }
    if (negative && Long.compareUnsigned(value, Long.MIN_VALUE) > 0) {
      throw tooLarge();
    }
    return negative ? -value : value;
  }

  @Override
  CanonicalKey canonical(byte[] key, boolean isWritten) {
    return CanonicalKey.ofLong(ofWritten(key, 0, key.length));
  }

  @Override
  public String show(CanonicalKey key) {
    return Long.toUnsignedString(key.key());
  }

  private static IllegalArgumentException notAKey(String subject) {
    return new IllegalArgumentException(
        subject + " not a key of a u64 filter: give a long, or its decimal digits as a string");
  }

  private static IllegalArgumentException notAnInteger() {
    return new IllegalArgumentException("the key is not a decimal integer");
  }

  private static IllegalArgumentException tooLarge() {
    return new IllegalArgumentException("the key does not fit in 64 bits");
  }
}
