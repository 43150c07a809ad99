package io.mayhap.internal.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.ByteAccess;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** Strict UTF-8. The JDK's shortcuts put '?' or U+FFFD for what is malformed, which merges keys. */
final class Utf8 {
  static final int MALFORMED = -1;

  private Utf8() {}

  static byte[] of(CharSequence text) {
    String string = CharSequences.textOf(text);
    refuseLoneSurrogates(string);
    return string.getBytes(UTF_8);
  }

  static void refuseLoneSurrogates(String string) {
    for (int i = 0; i < string.length(); i++) {
      if (Character.isSurrogate(string.charAt(i))) {
        if (Character.isBmpCodePoint(string.codePointAt(i))) {
          throw new IllegalArgumentException("the key has a lone surrogate at index " + i);
        }
        i++;
      }
    }
  }

  static String decode(byte[] bytes, int offset, int length) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes, offset, length);
    try {
      return UTF_8.newDecoder().decode(buffer).toString();
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException("the key is not valid UTF-8", e);
    }
  }

  /** The code point at {@code at}, read in place so that a query allocates nothing. */
  static <T> int codePointAt(T text, long at, long end, ByteAccess<T> access) {
    int lead = access.getByteAsUnsignedInt(text, at);
    if (lead < 0x80) {
      return lead;
    }
    int length = Integer.numberOfLeadingZeros(~lead << 24);
    if (length < 2 || length > 4 || at + length > end) {
      return MALFORMED;
    }
    int codePoint = lead & (0x7f >>> length);
    for (int i = 1; i < length; i++) {
      int next = access.getByte(text, at + i);
      if ((next & 0xc0) != 0x80) {
        return MALFORMED;
      }
      codePoint = (codePoint << 6) | (next & 0x3f);
    }
    boolean isScalar =
        codePoint <= Character.MAX_CODE_POINT
            && (codePoint < Character.MIN_SURROGATE || codePoint > Character.MAX_SURROGATE);
    return isScalar && lengthOf(codePoint) == length ? codePoint : MALFORMED;
  }

  static <T> boolean isWellFormed(T text, long from, long to, ByteAccess<T> access) {
    for (long at = from; at < to; ) {
      int codePoint = codePointAt(text, at, to, access);
      if (codePoint == MALFORMED) {
        return false;
      }
      at += lengthOf(codePoint);
    }
    return true;
  }

  static int lengthOf(int codePoint) {
    return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
  }
}
