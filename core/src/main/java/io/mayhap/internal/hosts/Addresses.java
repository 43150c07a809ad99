package io.mayhap.internal.hosts;

import java.util.HexFormat;

/** Reads addresses in place, in only the spellings on which all parsers agree. */
public final class Addresses {
  private static final int GROUP_BITS = 16;
  private static final int GROUPS = 8;
  private static final int MAX_V4_BYTES = 15;

  private Addresses() {}

  public static int v4(byte[] text, int from, int to) {
    long address = v4OrNone(text, from, to);
    if (address < 0) {
      throw notV4();
    }
    return (int) address;
  }

  /**
   * An IPv4 address, or -1 for any other text. It has no branch on a byte, since the lengths of the
   * four numbers cannot be predicted. Each fault sets the sign of one word.
   */
  public static long v4OrNone(byte[] text, int from, int to) {
    if (to - from > MAX_V4_BYTES) {
      return -1;
    }
    int address = 0;
    int value = 0;
    int digits = 0;
    int dots = 0;
    int faults = 0;
    for (int at = from; at < to; at++) {
      int digit = text[at] - '0';
      int isDot = (((text[at] & 0xff) ^ '.') - 1) >> (Integer.SIZE - 1);
      int followsLeadingZero = -digits & (value - 1);
      faults |= (isDot & (digits - 1)) | (~isDot & (digit | (9 - digit) | followsLeadingZero));
      address = (address << (isDot & Byte.SIZE)) | (isDot & value);
      value = ~isDot & (value * 10 + digit);
      digits = ~isDot & (digits + 1);
      faults |= 0xff - value;
      dots -= isDot;
    }
    return faults < 0 || digits == 0 || dots != 3
        ? -1
        : Integer.toUnsignedLong((address << Byte.SIZE) | value);
  }

  /** One word of an IPv6 address. Reading it twice spares a query an object. */
  public static long v6(byte[] text, int from, int to, boolean wantsHigh) {
    // The groups before "::" and those after it, each gathered at the low end of two words.
    long frontHigh = 0;
    long frontLow = 0;
    long high = 0;
    long low = 0;
    int groups = 0;
    int gap = -1;
    int at = from;
    if (to - from >= 2 && text[at] == ':' && text[at + 1] == ':') {
      gap = 0;
      at += 2;
    }
    while (at < to) {
      int start = at;
      long value = 0;
      while (at < to && at - start < 4 && HexFormat.isHexDigit(text[at])) {
        value = (value << 4) | HexFormat.fromHexDigit(text[at++]);
      }
      int width = GROUP_BITS;
      if (at < to && text[at] == '.') {
        value = Integer.toUnsignedLong(v4(text, start, to));
        width = Integer.SIZE;
        at = to;
      }
      groups += width / GROUP_BITS;
      if (at == start || groups > GROUPS || (at < to && (text[at++] != ':' || at == to))) {
        throw notV6();
      }
      high = (high << width) | (low >>> (Long.SIZE - width));
      low = (low << width) | value;
      if (at < to && text[at] == ':' && gap < 0) {
        gap = groups;
        frontHigh = high;
        frontLow = low;
        high = 0;
        low = 0;
        at++;
      }
    }
    if (gap < 0 ? groups != GROUPS : groups == GROUPS) {
      throw notV6();
    }
    for (int group = gap; group < GROUPS; group++) {
      frontHigh = (frontHigh << GROUP_BITS) | (frontLow >>> (Long.SIZE - GROUP_BITS));
      frontLow <<= GROUP_BITS;
    }
    return wantsHigh ? frontHigh | high : frontLow | low;
  }

  /** An address of either version, as it is written. */
  static Address of(byte[] text, int from, int to) {
    return Bytes.indexOf(text, from, to, ':') < to
        ? new Address(v6(text, from, to, true), v6(text, from, to, false), Address.V6_BITS)
        : Address.v4(v4(text, from, to));
  }

  /** A number of one to five digits, or -1. */
  static int smallNumber(byte[] text, int from, int to) {
    int value = 0;
    for (int at = from; at < to; at++) {
      if (at - from == 5 || !isDigit(text[at])) {
        return -1;
      }
      value = value * 10 + text[at] - '0';
    }
    return from == to ? -1 : value;
  }

  static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }

  private static IllegalArgumentException notV4() {
    return new IllegalArgumentException(
        "the host ends in a number, so it must be an IPv4 address: four decimal numbers up to 255,"
            + " with no leading zero");
  }

  private static IllegalArgumentException notV6() {
    return new IllegalArgumentException(
        "the host is not an IPv6 address, which has eight groups of hex digits or fewer and one ::,"
            + " and no zone");
  }
}
