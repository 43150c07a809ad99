package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * U+FEFF at the start of a key. The format makes it part of the key, but it is nearly always a
 * file's mark that a reader left on the first line, where it hides a key that the user can see.
 */
public final class ByteOrderMark {
  private static final int BYTES = 3;

  private ByteOrderMark() {}

  /** What follows the marks at an index, or null if there are none. */
  static byte @Nullable [] strip(byte[] text, int from) {
    int visible = (int) skip(text, from, text.length, KeyCodec.ARRAYS);
    return visible == from ? null : Arrays.copyOfRange(text, visible, text.length);
  }

  /** Where UTF-8 text starts after any marks. */
  static <T> long skip(T text, long from, long to, ByteAccess<T> access) {
    while (to - from >= BYTES
        && access.getByte(text, from) == (byte) 0xef
        && access.getByte(text, from + 1) == (byte) 0xbb
        && access.getByte(text, from + 2) == (byte) 0xbf) {
      from += BYTES;
    }
    return from;
  }

  public static IllegalArgumentException refusal() {
    return new IllegalArgumentException(
        "the key starts with a byte order mark (U+FEFF), which makes it another key than it seems:"
            + " remove the mark");
  }
}
