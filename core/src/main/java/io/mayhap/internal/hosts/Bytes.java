package io.mayhap.internal.hosts;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches in part of an array. */
public final class Bytes {
  public static final long ONES = 0x0101010101010101L;

  /** The top bit of each byte, and of the first alone. */
  public static final long TOPS = 0x8080808080808080L;

  static final long FIRST = 0x80;

  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Bytes() {}

  /** The eight bytes from {@code at}, with a filler for those past the end. */
  static long word(byte[] text, int at, int to, char filler) {
    int missing = at + Long.BYTES - to;
    if (missing <= 0) {
      return (long) WORD.get(text, at);
    }
    long word = 0;
    if (at >= missing) {
      word = (long) WORD.get(text, at - missing) >>> (Byte.SIZE * missing);
    } else {
      for (int i = to - 1; i >= at; i--) {
        word = (word << Byte.SIZE) | Byte.toUnsignedLong(text[i]);
      }
    }
    return word | ((filler * ONES) & ~(-1L >>> (Byte.SIZE * missing)));
  }

  /** The top bit of each byte that lies in a range of ASCII, if its own top bit is ignored. */
  public static long between(long word, char least, char most) {
    long low = word & ~TOPS;
    return (low + (0x80 - least) * ONES) & ~(low + (0x7f - most) * ONES) & TOPS;
  }

  /** The index of the first such byte, or else {@code to}. */
  public static int indexOf(byte[] text, int from, int to, char wanted) {
    for (int at = from; at < to; at += Long.BYTES) {
      long word = word(text, at, to, wanted);
      long found = between(word, wanted, wanted) & ~word;
      if (found != 0) {
        return at + (Long.numberOfTrailingZeros(found) >>> 3);
      }
    }
    return Math.max(from, to);
  }

  /** The index of the first of any of these bytes, or else {@code to}. */
  static int indexOfAny(byte[] text, int from, int to, String wanted) {
    int at = from;
    while (at < to && wanted.indexOf(text[at]) < 0) {
      at++;
    }
    return at;
  }

  /** The prefix is ASCII with no capitals. The text may have some. */
  static boolean startsWith(byte[] text, int from, int to, String prefix) {
    for (int i = 0; i < prefix.length(); i++) {
      if (from + i >= to
          || text[from + i] < 0
          || Character.toLowerCase(text[from + i]) != prefix.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
