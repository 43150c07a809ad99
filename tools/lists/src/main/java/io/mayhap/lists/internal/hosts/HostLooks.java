package io.mayhap.lists.internal.hosts;

import java.util.HexFormat;

/** What a word looks like. Whether it really is a name or an address is left to the library. */
public final class HostLooks {
  private HostLooks() {}

  /** Skips the bytes that a name can have, in any script. */
  public static int endOfName(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isInName(bytes[at])) {
      at++;
    }
    return at;
  }

  /** Whether it can only be meant as an address or a range, be it a sound one or not. */
  public static boolean isNumeric(byte[] bytes, int from, int to) {
    int colons = 0;
    boolean hasLetter = false;
    for (int at = from; at < to; at++) {
      byte b = bytes[at];
      if (b == ':') {
        colons++;
      } else if (!HexFormat.isHexDigit(b) && b != '.' && b != '/' && b != '-') {
        return false;
      }
      hasLetter |= b >= 'A';
    }
    return colons > 1 || (colons == 0 && !hasLetter && from < to && isDigit(bytes[from]));
  }

  static boolean isCount(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isDigit(bytes[at])) {
      at++;
    }
    return at == to && from < to;
  }

  /** Whether it is an address that lists send names to in order to block them. */
  static boolean isSinkhole(RuleLine line, int from, int to) {
    return switch (to - from) {
      case 1 -> line.has(from, "0");
      case 2 -> line.has(from, "::");
      case 3 -> line.has(from, "::1") || line.has(from, "::0");
      default ->
          (to - from == 7 && line.has(from, "0.0.0.0"))
              || (line.has(from, "127.") && isNumeric(line.bytes, from, to));
    };
  }

  static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }

  static boolean isLetter(byte b) {
    return (b | ' ') >= 'a' && (b | ' ') <= 'z';
  }

  static boolean isInName(byte b) {
    return isLetter(b) || isDigit(b) || b == '.' || b == '-' || b == '_' || b < 0;
  }
}
