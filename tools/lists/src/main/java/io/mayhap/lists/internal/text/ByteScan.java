package io.mayhap.lists.internal.text;

import static io.mayhap.internal.hosts.Bytes.ONES;
import static io.mayhap.internal.hosts.Bytes.TOPS;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.internal.hosts.Bytes;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;

/** Searches in byte arrays, eight bytes at a time. */
public final class ByteScan {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private ByteScan() {}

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
      long outside = (word - '-' * ONES) | (word + (0x7f - 'z') * ONES) | word;
      long slash = (word ^ ('/' * ONES)) - ONES;
      long signs = Bytes.between(word, ':', '?') | Bytes.between(word, '[', '^');
      long found = (outside | slash | signs) & TOPS;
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
      long low = word & ~TOPS;
      long controls = ~(low + (0x80 - ' ') * ONES) & ~matches(word, '\t');
      long found = (word | controls | (low + ONES)) & TOPS;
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

  /** The top bit of each of eight bytes that equals {@code wanted}. */
  private static long matches(long word, char wanted) {
    long difference = word ^ (ONES * wanted);
    return ~(((difference & ~TOPS) + ~TOPS) | difference | ~TOPS);
  }
}
