package io.mayhap.lists.internal.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.internal.hosts.AddressRange;
import io.mayhap.internal.hosts.Bytes;
import io.mayhap.internal.hosts.DomainNames;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** What a word looks like, and whether the library takes it for a host. */
public final class HostLooks {
  /** IDNA encodes quotes, bullets and arrows. An emoji may start a name, and "。" may end one. */
  private static final Pattern PUNCTUATED =
      Pattern.compile("\\A[\\p{P}\\p{Sm}&&\\P{ASCII}]|[\\p{P}\\p{S}&&\\P{ASCII}&&[^。．｡]]\\z");

  /** A range with a placeholder, or a hosts line that has lost its space. */
  private static final Pattern SPOILT_ADDRESS =
      Pattern.compile(
          "(?i)(?:\\d{1,3}\\.){2,3}x+(?:\\.x+)?$|(?:0\\.0\\.0\\.0|127\\.0\\.0\\.1)[a-z]");

  private HostLooks() {}

  /** Throws for what is a legal name, but not the host that its writer meant. */
  public static void refuseUnmeant(byte[] bytes, int from, int to) {
    if (from < to
        && (bytes[from] | bytes[to - 1]) < 0
        && PUNCTUATED.matcher(new String(bytes, from, to - from, UTF_8)).find()) {
      throw new IllegalArgumentException("the name starts or ends with punctuation");
    }
    if (from < to
        && isDigit(bytes[from])
        && isLetter(bytes[to - 1])
        && Bytes.indexOf(bytes, from, to, '.') <= from + 3
        && SPOILT_ADDRESS.matcher(new String(bytes, from, to - from, UTF_8)).lookingAt()) {
      throw new IllegalArgumentException("it is an address that runs into letters");
    }
  }

  /** One text for all ways to write a name, address or range. Throws if it is none of them. */
  public static String canonical(byte[] bytes, int from, int to) {
    return AddressRange.resembles(bytes, from, to)
        ? AddressRange.parse(bytes, from, to).toString()
        : new String(DomainNames.canonical(bytes, from, to), US_ASCII);
  }

  public static boolean isHost(byte[] bytes, int from, int to) {
    try {
      refuseUnmeant(bytes, from, to);
      return !canonical(bytes, from, to).isEmpty();
    } catch (IllegalArgumentException noHost) {
      return false;
    }
  }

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

  public static boolean isCount(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isDigit(bytes[at])) {
      at++;
    }
    return at == to && from < to;
  }

  public static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }

  public static boolean isLetter(byte b) {
    return (b | ' ') >= 'a' && (b | ' ') <= 'z';
  }

  public static boolean isInName(byte b) {
    return isLetter(b) || isDigit(b) || b == '.' || b == '-' || b == '_' || b < 0;
  }
}
