package io.mayhap.internal.hosts;

/**
 * Finds the host in a URL, in an e-mail address or before a port. Whatever two parsers could read
 * differently is an error, since a wrong reading is a wrong "no". The place is packed in a long, so
 * that a query allocates nothing.
 */
public final class HostPart {
  private static final String MAILTO = "mailto:";
  private static final String AFTER_SCHEME = "://";
  private static final String NOT_IN_USER = "\\%@[]";
  private static final String NOT_IN_LOCAL_PART = NOT_IN_USER + "/?#:\"<>(),;";
  private static final int MAX_PORT = 0xffff;
  private static final long IS_V6 = Long.MIN_VALUE;

  private HostPart() {}

  public static long find(byte[] text, int from, int to) {
    int schemeEnd = schemeEnd(text, from, to);
    if (schemeEnd > from && Bytes.startsWith(text, schemeEnd, to, AFTER_SCHEME)) {
      int authority = schemeEnd + AFTER_SCHEME.length();
      return inAuthority(text, authority, Bytes.indexOfAny(text, authority, to, "/?#"));
    }
    int at = Bytes.indexOf(text, from, to, '@');
    if (at < to) {
      int local = Bytes.startsWith(text, from, at, MAILTO) ? from + MAILTO.length() : from;
      checkLocalPart(text, local, at);
      return place(at + 1, to);
    }
    int colon = Bytes.indexOf(text, from, to, ':');
    boolean isBareV6 =
        colon < to && text[from] != '[' && Bytes.indexOf(text, colon + 1, to, ':') < to;
    return isBareV6 ? place(from, to) | IS_V6 : beforePort(text, from, to);
  }

  public static int from(long place) {
    return (int) ((place & ~IS_V6) >>> Integer.SIZE);
  }

  public static int to(long place) {
    return (int) place;
  }

  /** Whether it can only be an IPv6 address. Otherwise it cannot be one. */
  public static boolean isV6(long place) {
    return place < 0;
  }

  private static long place(int from, int to) {
    return ((long) from << Integer.SIZE) | to;
  }

  private static int schemeEnd(byte[] text, int from, int to) {
    int at = from;
    for (; at < to; at++) {
      byte b = text[at];
      boolean isLetter = b > 0 && Character.isLetter(b);
      if (!isLetter
          && (at == from || !(Addresses.isDigit(b) || b == '+' || b == '-' || b == '.'))) {
        break;
      }
    }
    return at;
  }

  private static long inAuthority(byte[] text, int from, int to) {
    int at = Bytes.indexOf(text, from, to, '@');
    if (at == to) {
      return beforePort(text, from, to);
    }
    for (int i = from; i < at; i++) {
      if (text[i] <= ' ' || text[i] == 0x7f || NOT_IN_USER.indexOf(text[i]) >= 0) {
        throw new IllegalArgumentException(
            "the URL has a backslash, percent sign, bracket, space or letter beyond ASCII before its"
                + " @, so parsers would disagree on its host");
      }
    }
    return beforePort(text, at + 1, to);
  }

  private static void checkLocalPart(byte[] text, int from, int to) {
    boolean isPlain = from < to;
    for (int i = from; i < to; i++) {
      byte b = text[i];
      isPlain &= b < 0 || (b > ' ' && b != 0x7f && NOT_IN_LOCAL_PART.indexOf(b) < 0);
    }
    if (!isPlain) {
      throw new IllegalArgumentException(
          "the query has an @, but is neither an absolute URL nor a plain e-mail address");
    }
  }

  private static long beforePort(byte[] text, int from, int to) {
    boolean isV6 = from < to && text[from] == '[';
    int end = Bytes.indexOf(text, from, to, isV6 ? ']' : ':');
    int after = isV6 ? end + 1 : end;
    if (after != to) {
      int port = after < to && text[after] == ':' ? Addresses.smallNumber(text, after + 1, to) : -1;
      if (port < 0 || port > MAX_PORT) {
        throw new IllegalArgumentException(
            "only a colon and a port up to 65535 may follow the host, and brackets must be closed");
      }
    }
    return isV6 ? place(from + 1, end) | IS_V6 : place(from, end);
  }
}
