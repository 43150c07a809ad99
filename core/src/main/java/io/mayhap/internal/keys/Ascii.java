package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;

/** The white space that is stripped from the ends of written keys, and tests on eight bytes. */
final class Ascii {
  static final ByteAccess<byte[]> LOWERED = new Lowered<>(KeyCodec.ARRAYS);

  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private Ascii() {}

  /** Space, and tab to carriage return. */
  static boolean isSpace(int c) {
    return c <= ' ' && (c == ' ' || (c >= '\t' && c <= '\r'));
  }

  static <T> long skipSpace(T text, long from, long to, ByteAccess<T> access) {
    while (from < to && isSpace(access.getByte(text, from))) {
      from++;
    }
    return from;
  }

  static <T> long skipSpaceBack(T text, long from, long to, ByteAccess<T> access) {
    while (to > from && isSpace(access.getByte(text, to - 1))) {
      to--;
    }
    return to;
  }

  /**
   * Whether there are 4 to 32 bytes of ASCII, with no NUL, no {@code unwanted} and no white space
   * at either end. Most keys are like that, and overlapping words test them without a loop.
   */
  static boolean isShortTrimmedAscii(byte[] text, int offset, int length, char unwanted) {
    if (length < Integer.BYTES || length > 4 * Long.BYTES) {
      return false;
    }
    int end = offset + length;
    long pattern = unwanted * ONES;
    long first;
    long last;
    if (length < Long.BYTES) {
      first = KeyCodec.ARRAYS.getIntAsUnsignedLong(text, offset);
      first |= KeyCodec.ARRAYS.getIntAsUnsignedLong(text, end - Integer.BYTES) << Integer.SIZE;
      last = first;
    } else {
      first = KeyCodec.ARRAYS.getLong(text, offset);
      last = KeyCodec.ARRAYS.getLong(text, end - Long.BYTES);
    }
    long found = flagged(first, pattern) | flagged(last, pattern);
    if (length > 2 * Long.BYTES) {
      found |=
          flagged(KeyCodec.ARRAYS.getLong(text, offset + Long.BYTES), pattern)
              | flagged(KeyCodec.ARRAYS.getLong(text, end - 2 * Long.BYTES), pattern);
    }
    return (found & HIGH_BITS) == 0 && (byte) first > ' ' && last >>> (Long.SIZE - Byte.SIZE) > ' ';
  }

  /** Some byte's top bit is set if any is NUL, unwanted or past ASCII. */
  private static long flagged(long word, long unwanted) {
    return word | (word - ONES) | ((word ^ unwanted) - ONES);
  }

  /** Nonzero if any of eight bytes is NUL or past ASCII. */
  static long unusual(long word) {
    return (word | (word - ONES)) & HIGH_BITS;
  }

  /** The bit 0x20 in each of eight ASCII bytes that is a capital. */
  static long capitals(long word) {
    return ((word + (0x80 - 'A') * ONES) & ~(word + (0x7f - 'Z') * ONES) & HIGH_BITS) >>> 2;
  }

  /** A view of ASCII text in small letters, so that it is hashed without a copy. */
  private record Lowered<T>(ByteAccess<T> access) implements ByteAccess<T> {
    @Override
    public byte getByte(T text, long index) {
      byte b = access.getByte(text, index);
      return (byte) (b | capitals(b));
    }

    @Override
    public int getInt(T text, long index) {
      int word = access.getInt(text, index);
      return word | (int) capitals(word);
    }

    @Override
    public long getLong(T text, long index) {
      long word = access.getLong(text, index);
      return word | capitals(word);
    }
  }
}
