package io.mayhap.lists.internal.hosts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.internal.hosts.Bytes;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.HostLooks;

/** A cursor over the words of a line, in place. One instance serves many lines. */
final class RuleLine {
  byte[] bytes = {};

  /** The line, less the white space at its ends. */
  int start;

  int end;
  boolean isIndented;

  /** The current word, which white space ends. It is empty past the last one. */
  int from;

  int to;
  private int firstEnd;

  void set(byte[] line, int lineStart, int lineEnd) {
    bytes = line;
    end = lineEnd;
    while (end > lineStart && isSpace(bytes[end - 1])) {
      end--;
    }
    to = lineStart;
    nextWord();
    start = from;
    firstEnd = to;
    isIndented = start > lineStart;
  }

  RuleLine rewind() {
    from = start;
    to = firstEnd;
    return this;
  }

  boolean nextWord() {
    from = to;
    while (from < end && isSpace(bytes[from])) {
      from++;
    }
    to = Math.min(ByteScan.skipPlain(bytes, from), end);
    while (to < end && !isSpace(bytes[to])) {
      to++;
    }
    return from < end;
  }

  /** Whether the line has ended, or a note starts at the current word. */
  boolean isAtNote() {
    return from == end
        || bytes[from] == '#'
        || bytes[from] == ';'
        || bytes[from] == '!'
        || has(from, "//");
  }

  boolean wordIs(String ascii) {
    return to - from == ascii.length() && has(from, ascii);
  }

  boolean has(int at, String ascii) {
    if (end - at < ascii.length()) {
      return false;
    }
    for (int i = 0; i < ascii.length(); i++) {
      if (bytes[at + i] != ascii.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** The first {@code wanted} in the range, or its end. */
  int find(char wanted, int rangeStart, int rangeEnd) {
    return Bytes.indexOf(bytes, rangeStart, rangeEnd, wanted);
  }

  boolean wordHas(char wanted) {
    return find(wanted, from, to) < to;
  }

  /** Whether the range is an address that lists send names to in order to block them. */
  boolean isSinkhole(int rangeStart, int rangeEnd) {
    return switch (rangeEnd - rangeStart) {
      case 1 -> has(rangeStart, "0");
      case 2 -> has(rangeStart, "::");
      case 3 -> has(rangeStart, "::1") || has(rangeStart, "::0");
      default ->
          (rangeEnd - rangeStart == 7 && has(rangeStart, "0.0.0.0"))
              || (has(rangeStart, "127.") && HostLooks.isNumeric(bytes, rangeStart, rangeEnd));
    };
  }

  /** One byte to a character. */
  String text(int rangeStart, int rangeEnd) {
    return new String(bytes, rangeStart, rangeEnd - rangeStart, ISO_8859_1);
  }

  String word() {
    return text(from, to);
  }

  /** Leaves the bytes of UTF-8 as they are, though some look like capitals of Latin-1. */
  static String lowerAscii(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = chars[i] < 0x80 ? Character.toLowerCase(chars[i]) : chars[i];
    }
    return new String(chars);
  }

  static boolean isSpace(byte b) {
    return b == ' ' || b == '\t';
  }
}
