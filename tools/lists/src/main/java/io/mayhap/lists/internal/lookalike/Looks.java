package io.mayhap.lists.internal.lookalike;

import static io.mayhap.lists.internal.text.HostLooks.isDigit;
import static io.mayhap.lists.internal.text.HostLooks.isLetter;

import io.mayhap.internal.hosts.Bytes;
import io.mayhap.lists.internal.form.Invisible;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.Top;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What one line holds that a filter of text would hide. Every line of a build comes through here,
 * so the usual ones meet no pattern. Of several looks, the later constant wins.
 */
public enum Looks {
  OTHER,
  COMMENT,
  /** With a path, and nothing beside it. */
  URL,
  EMAIL,
  /** A dotted word that may as well be a file or a person: report.pdf, ann.lee. */
  DOTTED,
  /** An address, or a name with an ending that little else has. */
  HOST,
  DIGEST,
  WITH_DOTTED,
  WITH_HOST,
  WITH_DIGEST,
  /** A line that only a block list has. */
  RULE;

  /** Fewer could be a word or a short id. */
  private static final int FEWEST_DIGITS = 16;

  /** What a range file keeps of the shortest digest. No whole one has an odd number. */
  private static final int FEWEST_ODD_DIGITS = 27;

  private static final List<String> ENDINGS =
      List.of("com", "net", "org", "info", "example", "test");

  /** Apart, since a list of words never needs them. */
  private static final class Patterns {
    static final String NAME = "[\\w.-]+\\.\\p{Alpha}[\\w-]+\\.?";
    static final String ADDRESS = "(?:\\d+(?:\\.\\d+){3}|\\p{XDigit}*:[\\p{XDigit}:]*:[\\w.]*)";
    static final Pattern ONE_ADDRESS = Pattern.compile(ADDRESS);
    static final Pattern RULE =
        Pattern.compile(
            String.join(
                "|",
                "(?:0\\.0\\.0\\.0|0|127\\.[\\d.]+|::1?)\\s+(?:localhost|" + NAME + ").*",
                "(?:@@|\\|\\||://).*|\\|?" + NAME + "\\^(?:\\$.*)?|\\S*#[@?$]?#[.#\\[].+",
                "(?:\\?\\*|\\+)\\." + NAME + "(?:\\s.*)?",
                "(?:- )?(?:(?:DOMAIN|HOST)(?:-[A-Z]+)?|IP6?-CIDR6?),.+",
                ADDRESS + "(?:/[\\d.]+| ?- ?" + ADDRESS + ")(?:[\\s;#].*)?",
                "(?:address|server|local)=/.+|local-(?:zone|data):.+|zone\\s+\".+",
                "\\S+\\s+(?:\\d+\\s+)?(?:IN\\s+)?(?:(?:CNAME|AAAA|SOA|NS)\\s.+|A\\s+[\\d.]{7,}.*)"));
    static final Pattern DOTLESS_RULE =
        Pattern.compile(
            "(?:@@)?(?:\\|\\|?|://)[\\w.:*-]++\\^.*"
                + "|(?:address|server|local)=/.+/.*|(?:local-(?:zone|data):|zone)\\s*\".+");
    static final Pattern IPV6 =
        Pattern.compile(
            "(?<!\\w)(?:(?:H:){7}H|H(?::H){0,6}::(?:H(?::H){0,6})?|(?<!:)::H(?::H){0,6})(?![\\w:])"
                .replace("H", "\\p{XDigit}{1,4}"));
    static final Pattern GROUPED_DIGEST =
        Pattern.compile("X{8}(?:-X{4}){3}-X{12}|(?:XX[:-]){15}XX".replace("X", "\\p{XDigit}"));
    static final Pattern DEFANGED_DOT =
        Pattern.compile("(?i) ?[\\[({] ?(?:\\.|dot) ?[\\])}] ?|\\\\\\.|\\[\\.|\\.]");
    static final Pattern WIDE_LETTER = Pattern.compile("[\\p{L}\\p{N}&&\\P{ASCII}]\\p{M}*+");
  }

  public static Looks of(String line) {
    return of(Written.of(line));
  }

  /** It strips the line, which is {@code COMMENT} if it is blank. */
  public static Looks of(Written line) {
    if (line.strip().isEmpty() || Top.isComment(line.bytes, line.start, line.end)) {
      return COMMENT;
    }
    boolean hasDot = line.has('.');
    if (!hasDot && line.length() < FEWEST_DIGITS && (line.isPlain || !hasAny(line, ":)]}"))) {
      return line.isPlain || !isDotlessRule(line) ? OTHER : RULE;
    }
    if (line.isPlain
        && hasDot
        && isAlphanumeric(line.bytes[line.start])
        && isLetter(line.bytes[line.end - 1])) {
      if (line.has('@')) {
        return EMAIL;
      } else if (ofName(line.bytes, line.start, line.end) == WITH_HOST) {
        return HOST;
      }
    }
    Written ascii = line;
    if (!line.isPlain && !ByteScan.isPrintable(line.bytes, line.start, line.end)) {
      Written visible = Invisible.without(line);
      String text = (visible == null ? line : visible).text();
      ascii = Written.of(hasDot ? Patterns.WIDE_LETTER.matcher(text).replaceAll("x") : text);
    }
    Looks looks = ascii.isEmpty() ? OTHER : ofAscii(ascii);
    if (!line.isPlain && !looks.isWhole() && hasAny(line, "[]({\\")) {
      String plain = Patterns.DEFANGED_DOT.matcher(ascii.text()).replaceAll(".");
      looks = looks.or(within(Written.of(plain.replace("[:]", ":"))));
      // Nobody defangs the name of a file or a person.
      looks = looks == WITH_DOTTED && ascii.text().contains("[.]") ? WITH_HOST : looks;
    }
    return looks;
  }

  /** As 255.255.255.0 is, which may follow a range's first address but is never its last. */
  public static boolean isNetmask(String address) {
    return address.matches("255(?:\\.(?:0|128|192|224|240|248|252|254|255)){3}")
        && !address.equals("255.255.255.255");
  }

  public static boolean isAddress(String word) {
    return Patterns.ONE_ADDRESS.matcher(word).matches() && of(word) == HOST;
  }

  /** Whether a filter of text would hide a host or digest in it. */
  public boolean isCounted() {
    return compareTo(HOST) >= 0 && this != WITH_DOTTED;
  }

  /** Whether it has a note, a marker or any other word beside what may be its key. */
  public boolean hasMore() {
    return compareTo(WITH_DOTTED) >= 0;
  }

  private boolean isWhole() {
    return compareTo(URL) >= 0 && !hasMore();
  }

  private Looks or(Looks other) {
    return compareTo(other) >= 0 ? this : other;
  }

  private static Looks ofAscii(Written line) {
    byte[] bytes = line.bytes;
    int wordEnd = endOfWord(bytes, line.start, line.end);
    if (isEmail(line)) {
      return EMAIL;
    }
    if (wordEnd < line.end && isUrl(line, wordEnd)) {
      return URL;
    }
    Looks looks = within(line);
    if (looks == OTHER) {
      return isDotlessRule(line) ? RULE : OTHER;
    }
    if (wordEnd == line.end
        ? bytes[line.start] != '.' && bytes[line.start] != '-'
        : isBareWithColons(line)) {
      if (looks == WITH_DIGEST && !line.has('.') && isAllOf(line, ":-")) {
        return DIGEST;
      }
      if (looks == WITH_DOTTED) {
        return DOTTED;
      }
      boolean isRange = line.has('-') && !isLetter(bytes[line.end - 1]) && isAllOf(line, ".-");
      if (looks == WITH_HOST && !isRange) {
        return HOST;
      }
    }
    // A wildcard for files, such as "*.min.css", is no rule.
    boolean isWildcard =
        looks == WITH_HOST && bytes[line.start] == '*' && bytes[line.start + 1] == '.';
    boolean mayBeRule = !isLetter(bytes[line.start]) || hasAny(line, " \t=,^#:");
    return isWildcard
            || (mayBeRule
                && Patterns.RULE.matcher(Top.line(0, bytes, line.start, line.end).text()).matches())
        ? RULE
        : looks;
  }

  /** The strongest thing that stands anywhere in the line. */
  private static Looks within(Written line) {
    byte[] bytes = line.bytes;
    Looks looks = OTHER;
    int dividers = 0;
    boolean hasTwoColons = false;
    for (int from = line.start, to; from < line.end; from = to + 1) {
      to = endOfWord(bytes, from, line.end);
      Looks name = ofName(bytes, from, to);
      if (name == WITH_DOTTED && isMarkedAsHost(line, from, to)) {
        name = WITH_HOST;
      }
      looks = looks.or(name);
      for (int at = from, runEnd; name != WITH_HOST && at < to; at = runEnd + 1) {
        runEnd = at;
        while (runEnd < to && isAlphanumeric(bytes[runEnd])) {
          runEnd++;
        }
        dividers += runEnd < line.end && (bytes[runEnd] == '-' || bytes[runEnd] == ':') ? 1 : 0;
        if (runEnd - at >= FEWEST_DIGITS && isDigest(bytes, at, runEnd)) {
          return WITH_DIGEST;
        }
        if (runEnd - at <= 3 && startsIpv4(line, at)) {
          looks = WITH_HOST;
        }
      }
      hasTwoColons |= to + 1 < line.end && bytes[to] == ':' && bytes[to + 1] == ':';
    }
    if (dividers >= 4 && Patterns.GROUPED_DIGEST.matcher(line.text()).find()) {
      return WITH_DIGEST;
    }
    return (hasTwoColons || dividers >= 7) && Patterns.IPV6.matcher(line.text()).find()
        ? WITH_HOST
        : looks;
  }

  /** No file or person follows a scheme, or stands for a whole site, so any ending will do. */
  private static boolean isMarkedAsHost(Written line, int from, int to) {
    int start = from > line.start && line.bytes[from - 1] == '*' ? from - 1 : from;
    return (start - line.start >= "://".length()
            && starts(line.bytes, start - "://".length(), start, "://"))
        || (start == line.start && line.end - to == 2 && starts(line.bytes, to, line.end, "/*"));
  }

  private static Looks ofName(byte[] bytes, int from, int wordEnd) {
    int to = wordEnd;
    while (to > from && !isAlphanumeric(bytes[to - 1])) {
      to--;
    }
    int last = to;
    while (last > from && bytes[last - 1] != '.') {
      last--;
    }
    if (last - from < 2 || to - last < 2 || !isLetter(bytes[last]) || bytes[last - 2] == '.') {
      return OTHER;
    }
    if (to - last == 2) {
      return isLetter(bytes[last + 1]) ? WITH_HOST : OTHER;
    }
    for (String ending : ENDINGS) {
      if (to - last == ending.length() && starts(bytes, last, to, ending)) {
        return WITH_HOST;
      }
    }
    return starts(bytes, last, to, "xn--") ? WITH_HOST : WITH_DOTTED;
  }

  /** Four numbers and no more, or the first of them and then a star or a prefix's length. */
  private static boolean startsIpv4(Written line, int from) {
    byte[] bytes = line.bytes;
    if (from - line.start >= 2 && bytes[from - 1] == '.' && isDigit(bytes[from - 2])) {
      return false;
    }
    int numbers = 0;
    for (int at = from; ; at++) {
      int start = at;
      int value = 0;
      for (; at < line.end && at - start < 4 && isDigit(bytes[at]); at++) {
        value = 10 * value + bytes[at] - '0';
      }
      if (at == start) {
        return numbers == 4 || (numbers >= 2 && numbers < 4 && at < line.end && bytes[at] == '*');
      }
      if (value > 255 || at - start > 3 || ++numbers > 4) {
        return false;
      }
      if (at == line.end || bytes[at] != '.') {
        return numbers == 4
            || (numbers == 3 && at + 1 < line.end && bytes[at] == '/' && isDigit(bytes[at + 1]));
      }
    }
  }

  /** Decimal digits alone are a number. */
  private static boolean isDigest(byte[] bytes, int start, int to) {
    int from = start + (starts(bytes, start, to, "0x") ? 2 : bytes[start] == 'x' ? 1 : 0);
    boolean hasLetter = false;
    for (int at = from; at < to; at++) {
      if (!HexFormat.isHexDigit(bytes[at])) {
        return false;
      }
      hasLetter |= isLetter(bytes[at]);
    }
    return hasLetter && to - from >= ((to - from) % 2 == 0 ? FEWEST_DIGITS : FEWEST_ODD_DIGITS);
  }

  private static boolean isEmail(Written line) {
    byte[] bytes = line.bytes;
    int sign = Bytes.indexOf(bytes, line.start, line.end, '@');
    if (sign == line.start || sign == line.end || endOfWord(bytes, sign + 1, line.end) < line.end) {
      return false;
    }
    for (int at = line.start; (at = endOfWord(bytes, at, sign)) < sign; at++) {
      if (sign - line.start == 1 || "+'=%&!#$*/?~".indexOf(bytes[at]) < 0) {
        return false;
      }
    }
    return ofName(bytes, sign + 1, line.end) != OTHER;
  }

  /** A defanged one does not count, since nobody will ask about it in that form. */
  private static boolean isUrl(Written line, int wordEnd) {
    byte[] bytes = line.bytes;
    boolean hasScheme = wordEnd > line.start && starts(bytes, wordEnd, line.end, "://");
    int host = hasScheme ? wordEnd + "://".length() : line.start;
    int path = Bytes.indexOf(bytes, host, line.end, '/');
    if (isWholeSite(line, path) || line.has(' ') || line.has('\t')) {
      return false;
    }
    if (hasScheme) {
      return !starts(bytes, line.start, line.end, "hxx")
          && Bytes.indexOf(bytes, host + 1, Math.max(path, host + 1), '[') >= path;
    }
    return (bytes[wordEnd] == '/' || (bytes[wordEnd] == ':' && isDigit(bytes[path - 1])))
        && isAlphanumeric(bytes[host])
        && (ofName(bytes, host, wordEnd) != OTHER
            || (startsIpv4(line, host) && !isDigit(bytes[path + 1])));
  }

  /** Whether a path has only signs, as "/" and "/*" have, and so names no page. */
  private static boolean isWholeSite(Written line, int path) {
    int at = path;
    while (at < line.end && "/*^|.?#".indexOf(line.bytes[at]) >= 0) {
      at++;
    }
    return at == line.end;
  }

  private static boolean isBareWithColons(Written line) {
    int first = Bytes.indexOf(line.bytes, line.start, line.end, ':');
    return first < line.end
        && Bytes.indexOf(line.bytes, first + 1, line.end, ':') < line.end
        && line.text().matches("[\\p{XDigit}:]++(?:(?:\\.\\d++){3})?(?:%\\w++)?");
  }

  /** A rule for a top-level domain has no dotted name to show it. */
  private static boolean isDotlessRule(Written line) {
    return "|@:aslz".indexOf(line.bytes[line.start]) >= 0
        && hasAny(line, "^/\"")
        && Patterns.DOTLESS_RULE.matcher(line.text()).matches();
  }

  private static int endOfWord(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to
        && (isAlphanumeric(bytes[at])
            || bytes[at] == '.'
            || bytes[at] == '-'
            || bytes[at] == '_')) {
      at++;
    }
    return at;
  }

  /** Whether it has only hex digits and these signs. */
  private static boolean isAllOf(Written line, String signs) {
    int at = line.start;
    while (at < line.end
        && (HexFormat.isHexDigit(line.bytes[at]) || signs.indexOf(line.bytes[at]) >= 0)) {
      at++;
    }
    return at == line.end;
  }

  /** In any letter case. */
  private static boolean starts(byte[] bytes, int from, int to, String lower) {
    int same = 0;
    while (same < lower.length()
        && from + same < to
        && (bytes[from + same] | ' ') == lower.charAt(same)) {
      same++;
    }
    return same == lower.length();
  }

  private static boolean hasAny(Written line, String signs) {
    int sign = 0;
    while (sign < signs.length() && !line.has(signs.charAt(sign))) {
      sign++;
    }
    return sign < signs.length();
  }

  private static boolean isAlphanumeric(byte b) {
    return isLetter(b) || isDigit(b);
  }
}
