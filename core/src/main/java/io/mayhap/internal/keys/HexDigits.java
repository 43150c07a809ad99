package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Reads a digest or a UUID as people write it. */
final class HexDigits {
  private static final String UUID_SHAPE = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";

  private HexDigits() {}

  /** The bytes, or null if the text is neither whole hex bytes nor a UUID. */
  static byte @Nullable [] parse(byte[] text, int offset, int length) {
    int from = (int) Ascii.skipSpace(text, offset, offset + length, KeyCodec.ARRAYS);
    int to = (int) Ascii.skipSpaceBack(text, from, offset + length, KeyCodec.ARRAYS);
    boolean isUuid = hasUuidShape(text, from, to);
    int digits = isUuid ? 32 : to - from;
    if (digits == 0 || digits % 2 != 0) {
      return null;
    }
    byte[] bytes = new byte[digits / 2];
    int at = from;
    for (int i = 0; i < bytes.length; i++) {
      if (isUuid && UUID_SHAPE.charAt(at - from) == '-') {
        at++;
      }
      if (!isDigit(text[at]) || !isDigit(text[at + 1])) {
        return null;
      }
      bytes[i] =
          (byte) ((HexFormat.fromHexDigit(text[at]) << 4) | HexFormat.fromHexDigit(text[at + 1]));
      at += 2;
    }
    return bytes;
  }

  /** Why {@link #parse} gave null. */
  static String fault(byte[] text, int offset, int length) {
    int from = (int) Ascii.skipSpace(text, offset, offset + length, KeyCodec.ARRAYS);
    int to = (int) Ascii.skipSpaceBack(text, from, offset + length, KeyCodec.ARRAYS);
    boolean isUuid = hasUuidShape(text, from, to);
    for (int at = from; at < to; at++) {
      if (!isDigit(text[at]) && !(isUuid && UUID_SHAPE.charAt(at - from) == '-')) {
        return "character " + (at - offset + 1) + " of the key is not a hex digit";
      }
    }
    return from == to
        ? "the key has no hex digits"
        : "the key has an odd number of hex digits, " + (to - from);
  }

  /** False if {@link #parse} could not give so many bytes. It spares most passwords a copy. */
  static <T> boolean resembleKey(
      T text, long offset, long length, int bytes, ByteAccess<T> access) {
    long from = Ascii.skipSpace(text, offset, offset + length, access);
    long to = Ascii.skipSpaceBack(text, from, offset + length, access);
    boolean resembles = to - from == 2L * bytes || to - from == UUID_SHAPE.length();
    for (long at = from; resembles && at < to; at++) {
      resembles = isDigit(access.getByte(text, at)) || access.getByte(text, at) == '-';
    }
    return resembles;
  }

  private static boolean isDigit(byte b) {
    return HexFormat.isHexDigit(Byte.toUnsignedInt(b));
  }

  private static boolean hasUuidShape(byte[] text, int from, int to) {
    if (to - from != UUID_SHAPE.length()) {
      return false;
    }
    for (int i = 0; i < UUID_SHAPE.length(); i++) {
      if (UUID_SHAPE.charAt(i) == '-' && text[from + i] != '-') {
        return false;
      }
    }
    return true;
  }
}
