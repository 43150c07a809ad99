package io.mayhap.internal.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.options.KeyType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Hashes text in place where it is already in normal form, as nearly all text is. */
final class TextCodec extends SingleKeyCodec {
  private final boolean ignoreCase;

  TextCodec(boolean ignoreCase) {
    this.ignoreCase = ignoreCase;
  }

  @Override
  public KeyRules rules() {
    return new KeyRules(KeyType.TEXT, ignoreCase, null, 0);
  }

  /** The JDK writes a lone surrogate as '?', so only text with one of those needs a closer look. */
  @Override
  long ofString(CharSequence key) {
    String text = CharSequences.textOf(key);
    byte[] utf8 = text.getBytes(UTF_8);
    if (Ascii.isShortTrimmedAscii(utf8, 0, utf8.length, '?')) {
      return hashAscii(utf8, 0, utf8.length);
    }
    Utf8.refuseLoneSurrogates(text);
    return ofBytes(utf8, 0, utf8.length);
  }

  @Override
  long ofBytes(byte[] key, int offset, int length) {
    if (Ascii.isShortTrimmedAscii(key, offset, length, '\0')) {
      return hashAscii(key, offset, length);
    }
    int from = (int) Ascii.skipSpace(key, offset, offset + length, ARRAYS);
    int to = (int) Ascii.skipSpaceBack(key, from, offset + length, ARRAYS);
    return isPlainAscii(key, from, to, ARRAYS)
        ? hashAscii(key, from, to - from)
        : hashUnicode(key, from, to, ARRAYS);
  }

  private long hashAscii(byte[] key, int offset, int length) {
    return ignoreCase
        ? XXH3.hashBytesToLong(key, offset, length, Ascii.LOWERED)
        : XXH3.hashBytesToLong(key, offset, length);
  }

  @Override
  <T> long ofBytes(T key, long offset, long length, ByteAccess<T> access) {
    long from = Ascii.skipSpace(key, offset, offset + length, access);
    long to = Ascii.skipSpaceBack(key, from, offset + length, access);
    boolean isReady = !ignoreCase && isPlainAscii(key, from, to, access);
    return isReady
        ? XXH3.hashBytesToLong(key, from, to - from, access)
        : hashUnicode(key, from, to, access);
  }

  private static <T> boolean isPlainAscii(T key, long from, long to, ByteAccess<T> access) {
    if (to - from < Long.BYTES) {
      int signs = 0;
      for (long at = from; at < to; at++) {
        signs |= access.getByte(key, at) - 1;
      }
      return signs >= 0;
    }
    long unusual = Ascii.unusual(access.getLong(key, to - Long.BYTES));
    for (long at = from; at < to - Long.BYTES; at += Long.BYTES) {
      unusual |= Ascii.unusual(access.getLong(key, at));
    }
    return unusual == 0;
  }

  private <T> long hashUnicode(T key, long from, long to, ByteAccess<T> access) {
    if (ByteOrderMark.skip(key, from, to, access) > from) {
      return LOOK_CLOSER;
    }
    if (isNormal(key, from, to, access)) {
      return XXH3.hashBytesToLong(key, from, to - from, access);
    }
    return XXH3.hashBytesToLong(normalise(KeyForm.copy(key, from, to - from, access)));
  }

  @Override
  byte @Nullable [] withoutMark(KeyForm<?> form, byte[] key) {
    return ByteOrderMark.strip(key, (int) Ascii.skipSpace(key, 0, key.length, ARRAYS));
  }

  @Override
  CanonicalKey canonical(byte[] key, boolean isWritten) {
    int from = (int) Ascii.skipSpace(key, 0, key.length, ARRAYS);
    int to = (int) Ascii.skipSpaceBack(key, from, key.length, ARRAYS);
    byte[] stripped = Arrays.copyOfRange(key, from, to);
    return CanonicalKey.of(isNormal(key, from, to, ARRAYS) ? stripped : normalise(stripped));
  }

  private byte[] normalise(byte[] bytes) {
    String text = Utf8.decode(bytes, 0, bytes.length);
    if (text.indexOf(0) >= 0) {
      throw new IllegalArgumentException("the key holds a NUL character, so it is not text");
    }
    return Unicode16.normalise(text, ignoreCase).getBytes(UTF_8);
  }

  /** The quick check of Unicode's annex 15. False also for whatever must be refused. */
  private <T> boolean isNormal(T key, long from, long to, ByteAccess<T> access) {
    int previousClass = 0;
    for (long at = from; at < to; ) {
      int codePoint = Utf8.codePointAt(key, at, to, access);
      if (codePoint <= 0 || Unicode16.mayChange(codePoint, ignoreCase)) {
        return false;
      }
      int combiningClass = Unicode16.combiningClass(codePoint);
      if (combiningClass != 0 && combiningClass < previousClass) {
        return false;
      }
      previousClass = combiningClass;
      at += Utf8.lengthOf(codePoint);
    }
    return true;
  }
}
