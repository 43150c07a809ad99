package io.mayhap.vectors.plain;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import com.ibm.icu.text.IDNA;
import com.ibm.icu.text.UnicodeSet;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The forms of a query in "Hosts" of FORMAT.md. In these strings, a character stands for a byte.
 */
public final class PlainHostQuery {
  private static final Pattern URL =
      Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*://(?<authority>[^/?#]*)");
  private static final Pattern USER = Pattern.compile("\\A[!-~&&[^\\\\%@\\[\\]]]*@");
  private static final Pattern MAILTO = Pattern.compile("\\A(?i:mailto:)");
  private static final Pattern MAIL =
      Pattern.compile("(?s)(?<local>[^\\x00-\\x20\\x7f\\\\%@\\[\\]/?#:\"<>(),;]+)@(?<host>.*)");
  private static final Pattern HOST_AND_PORT =
      Pattern.compile("(?:\\[(?<ipv6>[^\\]]*)]|(?<other>[^:]*))(?::(?<port>[0-9]{1,5}))?");
  private static final Pattern ENDS_IN_A_NUMBER =
      Pattern.compile("(?s)(?:.*\\.)?(?:[0-9]+|0[xX]\\p{XDigit}*)\\.?");
  private static final Pattern OCTET = Pattern.compile("0|[1-9][0-9]{0,2}");
  private static final Pattern GROUP = Pattern.compile("\\p{XDigit}{1,4}");
  private static final Pattern LABEL = Pattern.compile("[a-z0-9_-]{1,63}");
  private static final String MAPPED_IPV4 = "0".repeat(20) + "ffff";

  private static final UnicodeSet READ_DIFFERENTLY =
      new UnicodeSet(
          "[\\u00DF \\u03C2 \\u04C0 \\u10A0-\\u10C5 \\u115F \\u1160 \\u17B4 \\u17B5 \\u1806 \\u1E9E \\u200C"
              + " \\u200D \\u2132 \\u2183 \\u3164 \\uFFA0 \\x{2F868} \\x{2F874} \\x{2F91F} \\x{2F95F} \\x{2F9BF}]");
  private static final IDNA UTS_46 =
      IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.CHECK_CONTEXTJ);
  private static final Set<IDNA.Error> HYPHENS =
      EnumSet.of(IDNA.Error.LEADING_HYPHEN, IDNA.Error.TRAILING_HYPHEN, IDNA.Error.HYPHEN_3_4);

  private PlainHostQuery() {}

  /** Empty if the query is an error. */
  public static Optional<PlainHost> parse(byte[] bytes) {
    String query = Spec.strip(new String(bytes, ISO_8859_1));
    Matcher url = URL.matcher(query);
    if (url.lookingAt()) {
      return hostAndPort(USER.matcher(url.group("authority")).replaceFirst(""));
    }
    if (query.contains("@")) {
      Matcher mail = MAIL.matcher(MAILTO.matcher(query).replaceFirst(""));
      return mail.matches() && text(mail.group("local")).isPresent()
          ? nameOrIpv4(mail.group("host"))
          : Optional.empty();
    }
    boolean isIpv6 = query.indexOf(':') != query.lastIndexOf(':') && !query.startsWith("[");
    return isIpv6 ? ipv6(query) : hostAndPort(query);
  }

  private static Optional<PlainHost> hostAndPort(String written) {
    Matcher parts = HOST_AND_PORT.matcher(written);
    if (!parts.matches()
        || (parts.group("port") != null && Integer.parseInt(parts.group("port")) > 65_535)) {
      return Optional.empty();
    }
    return parts.group("ipv6") == null
        ? nameOrIpv4(parts.group("other"))
        : ipv6(parts.group("ipv6"));
  }

  private static Optional<PlainHost> nameOrIpv4(String host) {
    if (ENDS_IN_A_NUMBER.matcher(host).matches()) {
      return ipv4(host).map(PlainHost.Address::new);
    }
    if (host.chars().allMatch(c -> c < 0x80)) {
      return name(host, false);
    }
    return text(host)
        .filter(READ_DIFFERENTLY::containsNone)
        .flatMap(PlainHostQuery::convert)
        .filter(ENDS_IN_A_NUMBER.asMatchPredicate().negate())
        .flatMap(ascii -> name(ascii, true));
  }

  private static Optional<PlainHost> name(String ascii, boolean converted) {
    String name = ascii.replaceFirst("\\.\\z", "").toLowerCase(Locale.ROOT);
    return name.length() <= 253 && split(name, "\\.").stream().allMatch(LABEL.asMatchPredicate())
        ? Optional.of(new PlainHost.Name(name, converted))
        : Optional.empty();
  }

  private static Optional<String> convert(String name) {
    IDNA.Info info = new IDNA.Info();
    String ascii = UTS_46.nameToASCII(name, new StringBuilder(), info).toString();
    return HYPHENS.containsAll(info.getErrors()) ? Optional.of(ascii) : Optional.empty();
  }

  /** Its eight hex digits. */
  private static Optional<String> ipv4(String written) {
    List<String> numbers = split(written, "\\.");
    if (numbers.size() != 4
        || !numbers.stream()
            .allMatch(n -> OCTET.matcher(n).matches() && Integer.parseInt(n) < 256)) {
      return Optional.empty();
    }
    return Optional.of(
        numbers.stream()
            .map(n -> HexFormat.of().toHexDigits((byte) Integer.parseInt(n)))
            .collect(joining()));
  }

  private static Optional<PlainHost> ipv6(String written) {
    int last = written.lastIndexOf(':') + 1;
    String inHex =
        ipv4(written.substring(last))
            .map(
                tail -> written.substring(0, last) + tail.substring(0, 4) + ":" + tail.substring(4))
            .orElse(written);
    List<String> halves = split(inHex, "::");
    Optional<String> left = groups(halves.getFirst());
    Optional<String> right = groups(halves.size() == 1 ? "" : halves.get(1));
    if (halves.size() > 2 || left.isEmpty() || right.isEmpty()) {
      return Optional.empty();
    }
    int missing = 32 - left.get().length() - right.get().length();
    if (halves.size() == 1 ? missing != 0 : missing <= 0) {
      return Optional.empty();
    }
    String digits = left.get() + "0".repeat(missing) + right.get();
    return Optional.of(
        new PlainHost.Address(
            digits.startsWith(MAPPED_IPV4) ? digits.substring(MAPPED_IPV4.length()) : digits));
  }

  /** Four hex digits for each group. */
  private static Optional<String> groups(String written) {
    List<String> groups = written.isEmpty() ? List.of() : split(written, ":");
    if (!groups.stream().allMatch(GROUP.asMatchPredicate())) {
      return Optional.empty();
    }
    return Optional.of(
        groups.stream()
            .map(group -> HexFormat.of().toHexDigits((short) HexFormat.fromHexDigits(group)))
            .collect(joining()));
  }

  private static List<String> split(String text, String separator) {
    return Arrays.asList(text.split(separator, -1));
  }

  private static Optional<String> text(String bytes) {
    return Spec.utf8(bytes.getBytes(ISO_8859_1));
  }
}
