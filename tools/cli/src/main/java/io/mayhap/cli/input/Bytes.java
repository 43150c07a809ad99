package io.mayhap.cli.input;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches in byte arrays. Line ends are sought eight bytes at a time. */
final class Bytes {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7f7f7f7f7f7f7f7fL;

  private Bytes() {}

  /** The index of the first {@code wanted} in the range, or {@code to} if there is none. */
  static int indexOf(byte[] bytes, int from, int to, char wanted) {
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      long found = matches(bytes, at, wanted);
      if (found != 0) {
        return at + (Long.numberOfTrailingZeros(found) >>> 3);
      }
    }
    while (at < to && bytes[at] != wanted) {
      at++;
    }
    return at;
  }

  static int count(byte[] bytes, char wanted) {
    int count = 0;
    int at = 0;
    for (; at + Long.BYTES <= bytes.length; at += Long.BYTES) {
      count += Long.bitCount(matches(bytes, at, wanted));
    }
    for (; at < bytes.length; at++) {
      count += bytes[at] == wanted ? 1 : 0;
    }
    return count;
  }

  static boolean isAscii(byte[] bytes) {
    long seen = 0;
    int at = 0;
    for (; at + Long.BYTES <= bytes.length; at += Long.BYTES) {
      seen |= (long) WORD.get(bytes, at);
    }
    for (; at < bytes.length; at++) {
      seen |= Byte.toUnsignedInt(bytes[at]);
    }
    return (seen & ~LOW_BITS) == 0;
  }

  /** The top bit of each of eight bytes that equals {@code wanted}. */
  private static long matches(byte[] bytes, int at, char wanted) {
    long difference = (long) WORD.get(bytes, at) ^ (EACH_BYTE * wanted);
    return ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
  }
}
