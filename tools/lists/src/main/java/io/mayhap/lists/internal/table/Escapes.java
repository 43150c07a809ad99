package io.mayhap.lists.internal.table;

import io.mayhap.lists.options.Dialect;

/** The backslashes of PostgreSQL's and MySQL's text exports. */
final class Escapes {
  static final String NULL = "\\N";

  private static final String CONTROLS = "0bfnrtv";

  private Escapes() {}

  /** What a cell means. Both hold bytes, one to a character, and a null means nothing. */
  static String decode(String raw, Dialect dialect) {
    if (raw.indexOf('\\') < 0) {
      return raw;
    }
    if (raw.equals(NULL)) {
      return "";
    }
    String letters = dialect == Dialect.POSTGRES ? "bfnrtv" : "0bnrtZ";
    String meanings = dialect == Dialect.POSTGRES ? "\b\f\n\r\t\013" : "\0\b\n\r\t\032";
    var value = new StringBuilder();
    for (int at = 0; at < raw.length(); ) {
      char c = raw.charAt(at++);
      if (c != '\\' || at == raw.length()) {
        value.append(c);
        continue;
      }
      char next = raw.charAt(at);
      int radix = next == 'x' ? 16 : 8;
      int from = next == 'x' ? at + 1 : at;
      int to = dialect == Dialect.POSTGRES ? endOfNumber(raw, from, radix) : from;
      if (to > from) {
        value.append((char) (Integer.parseInt(raw, from, to, radix) & 0xff));
        at = to;
      } else {
        value.append(letters.indexOf(next) < 0 ? next : meanings.charAt(letters.indexOf(next)));
        at++;
      }
    }
    return value.toString();
  }

  /** Whether a cell has backslashes, and an export could have written every one. */
  static boolean couldBeIn(String raw) {
    return raw.equals(NULL)
        || (raw.indexOf('\\') >= 0 && escapesOnly(raw, "\\\"" + CONTROLS + ",;|\t"));
  }

  /** Whether each of its backslashes would stand for a control code, which a key seldom holds. */
  static boolean areAllControls(String raw) {
    return !raw.endsWith("\\") && escapesOnly(raw, CONTROLS);
  }

  private static boolean escapesOnly(String raw, String escaped) {
    for (int at = raw.indexOf('\\'); at >= 0; at = raw.indexOf('\\', at + 2)) {
      if (at + 1 < raw.length() && escaped.indexOf(raw.charAt(at + 1)) < 0) {
        return false;
      }
    }
    return true;
  }

  private static int endOfNumber(String raw, int from, int radix) {
    int most = Math.min(raw.length(), from + (radix == 8 ? 3 : 2));
    int to = from;
    while (to < most && Character.digit(raw.charAt(to), radix) >= 0) {
      to++;
    }
    return to;
  }
}
