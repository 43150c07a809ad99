package io.mayhap.lists.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;

/** Searches in byte arrays, eight bytes at a time. */
public final class ByteScan {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7f7f7f7f7f7f7f7fL;

  private ByteScan() {}

  /** The index of the first {@code wanted} in the range, or {@code to} if there is none. */
  public static int indexOf(byte[] bytes, int from, int to, char wanted) {
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      long found = matches((long) WORD.get(bytes, at), wanted);
      if (found != 0) {
        return at + (Long.numberOfTrailingZeros(found) >>> 3);
      }
    }
    while (at < to && bytes[at] != wanted) {
      at++;
    }
    return at;
  }

  /**
   * Skips bytes from '-' to 'z' other than '/', ':' to '?' and '[' to '^', and may stop early near
   * the array's end. If a line's ending comes next, the line has no space, separator, note or
   * invisible character, and finding its end has told so for free.
   */
  public static int skipPlain(byte[] bytes, int from) {
    int at = from;
    for (; at + Long.BYTES <= bytes.length; at += Long.BYTES) {
      long word = (long) WORD.get(bytes, at);
      // A borrow or carry can spoil only the bytes after one that is found.
      long outside = (word - '-' * EACH_BYTE) | (word + (0x7f - 'z') * EACH_BYTE) | word;
      long slash = (word ^ ('/' * EACH_BYTE)) - EACH_BYTE;
      long low = word & LOW_BITS;
      long signs = between(low, ':', '?') | between(low, '[', '^');
      long found = (outside | slash | signs) & ~LOW_BITS;
      if (found != 0) {
        return at + (Long.numberOfTrailingZeros(found) >>> 3);
      }
    }
    return at;
  }

  /** Whether the range has only ASCII from the space to the tilde, and tabs. */
  public static boolean isPrintable(byte[] bytes, int from, int to) {
    int at = from;
    for (; at < to && at + Long.BYTES <= bytes.length; at += Long.BYTES) {
      long word = (long) WORD.get(bytes, at);
      long low = word & LOW_BITS;
      long controls = ~(low + (0x80 - ' ') * EACH_BYTE) & ~matches(word, '\t');
      long found = (word | controls | (low + EACH_BYTE)) & ~LOW_BITS;
      if (found != 0) {
        return at + (Long.numberOfTrailingZeros(found) >>> 3) >= to;
      }
    }
    while (at < to && ((bytes[at] >= ' ' && bytes[at] <= '~') || bytes[at] == '\t')) {
      at++;
    }
    return at >= to;
  }

  public static boolean isUtf8(byte[] bytes, int from, int to) {
    return !UTF_8
        .newDecoder()
        .decode(ByteBuffer.wrap(bytes, from, to - from), CharBuffer.allocate(to - from), true)
        .isError();
  }

  static int count(byte[] bytes, int to, char wanted) {
    int count = 0;
    int at = 0;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      count += Long.bitCount(matches((long) WORD.get(bytes, at), wanted));
    }
    for (; at < to; at++) {
      count += bytes[at] == wanted ? 1 : 0;
    }
    return count;
  }

  /** Sets the top bit of each of eight ASCII bytes that lies in a range. */
  private static long between(long word, char least, char most) {
    return (word + (0x80 - least) * EACH_BYTE) & ~(word + (0x7f - most) * EACH_BYTE);
  }

  /** The top bit of each of eight bytes that equals {@code wanted}. */
  private static long matches(long word, char wanted) {
    long difference = word ^ (EACH_BYTE * wanted);
    return ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
  }
}
