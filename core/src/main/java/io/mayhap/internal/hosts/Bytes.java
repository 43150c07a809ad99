package io.mayhap.internal.hosts;

/** Searches in part of an array. */
final class Bytes {
  private Bytes() {}

  /** The index of the first such byte, or else {@code to}. */
  static int indexOf(byte[] text, int from, int to, char wanted) {
    int at = from;
    while (at < to && text[at] != wanted) {
      at++;
    }
    return at;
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
