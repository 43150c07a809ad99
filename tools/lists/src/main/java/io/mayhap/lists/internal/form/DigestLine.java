package io.mayhap.lists.internal.form;

import java.util.HexFormat;

/**
 * Finds the digest, and its count, in a line of one of these forms. One instance serves many lines.
 *
 * <pre>
 * DIGEST          DIGEST:COUNT      0xDIGEST     \xDIGEST     {UUID}
 * DIGEST  name    \DIGEST *name     SHA256 (name) = DIGEST
 * </pre>
 */
final class DigestLine {
  static final long NO_COUNT = -1;

  /** Else bytes written as "de ad be ef" or "12:34" would pass for a digest and what follows it. */
  private static final int FEWEST_DIGITS_BEFORE_MORE = 8;

  private static final int MOST_COUNT_DIGITS = 18;

  int start;
  int end;
  long count;

  /** Whether the line, which has no white space at its ends and is not empty, has such a form. */
  boolean parse(byte[] line, int from, int to) {
    count = NO_COUNT;
    if (line[from] == '{' && line[to - 1] == '}') {
      return digits(line, from + 1, to) && end == to - 1;
    }
    boolean escaped = line[from] == '\\';
    boolean marked =
        to - from > 2 && (escaped || line[from] == '0') && (line[from + 1] | ' ') == 'x';
    if (digits(line, from + (marked ? 2 : escaped ? 1 : 0), to)) {
      if (end == to) {
        return true;
      }
      if (end - start >= FEWEST_DIGITS_BEFORE_MORE) {
        return line[end] == ':' ? count(line, end + 1, to) : isName(line, to);
      }
    }
    return tagged(line, from, to);
  }

  /** Whether the line that was parsed is cut into cells by a tab or a single space. */
  boolean hasLooseName(byte[] line, int to) {
    return end < to
        && (line[end] == '\t'
            || (line[end] == ' ' && line[end + 1] != ' ' && line[end + 1] != '*'));
  }

  private boolean digits(byte[] line, int from, int to) {
    int at = from;
    while (at < to && (HexFormat.isHexDigit(line[at]) || line[at] == '-')) {
      at++;
    }
    start = from;
    end = at;
    return at > from;
  }

  /** A name stands two characters or a tab away. One space alone may part groups of digits. */
  private boolean isName(byte[] line, int to) {
    if (line[end] != ' ') {
      return line[end] == '\t';
    }
    return line[end + 1] == ' ' || line[end + 1] == '*' || (end - start >= 32 && end + 1 < to);
  }

  private boolean count(byte[] line, int from, int to) {
    long value = 0;
    for (int at = from; at < to; at++) {
      if (line[at] < '0' || line[at] > '9') {
        return false;
      }
      value = 10 * value + (line[at] - '0');
    }
    count = value;
    return from < to && to - from <= MOST_COUNT_DIGITS;
  }

  private boolean tagged(byte[] line, int from, int to) {
    int at = to;
    while (at > from && HexFormat.isHexDigit(line[at - 1])) {
      at--;
    }
    start = at;
    end = to;
    return at < to
        && at - from > 4
        && line[at - 1] == ' '
        && line[at - 2] == '='
        && (line[at - 3] == ')' || (line[at - 3] == ' ' && line[at - 4] == ')'));
  }
}
