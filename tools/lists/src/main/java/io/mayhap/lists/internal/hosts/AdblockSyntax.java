package io.mayhap.lists.internal.hosts;

import static java.util.stream.Collectors.joining;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.hosts.RuleSink.Deferred;
import io.mayhap.lists.internal.text.HostLooks;
import io.mayhap.lists.results.Skipped;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Adblock rules: {@code [@@]TARGET[$OPTION,...]}. Reading one only defers it, and {@link #apply}
 * gives its meaning once no other has cancelled it. Nearly any text is a legal rule, so only the
 * targets listed here are read or counted, and every other stops the build.
 */
public final class AdblockSyntax {
  private static final String BAD_FILTER = "badfilter";
  private static final String ANCHOR = "(?:\\|\\||\\|?(?:[a-z*]*+:)?//|\\|)";
  private static final String IN_HOST = "\\w.*\\x80-\\xff\\-";
  private static final String HOST = "(?:\\[[\\p{XDigit}:.]++]|[" + IN_HOST + "]++)";
  private static final String PATH_OR_QUERY =
      "/[*^/]*+[^,;\"'|$]|[?&](?:$|[^=]*+=)|(?<=\\*)(?:&|;[\\w-]++=)";

  private static final Pattern WHOLE_HOST =
      Pattern.compile(
          ("(?<anchor>%s?+)(?<dots>\\*?\\.)?+(?<host>%s|\\p{XDigit}*+:\\p{XDigit}*+:[\\p{XDigit}:.]*+)"
                  + "(?<end>(?::80|:443|:\\*)?(?:\\^[|*]?|/[*^]?|\\|)?)")
              .formatted(ANCHOR, HOST));

  /** It asks for a port, a path or a query. One slash alone may be the last of "http://". */
  private static final Pattern PART_OF_URL =
      Pattern.compile(
          "(?:%s%s|\\**+/?+%2$s?+)(?::\\d++(?:$|[/^|?])|%s|\\^[%s^]*+(?:%3$s|=(?!/)))|/[\\w-]++/\\*"
              .formatted(ANCHOR, HOST, PATH_OR_QUERY, IN_HOST));

  /** A range of addresses, and what grep prints after a file's name, only look like a path. */
  private static final Pattern NO_PATH =
      Pattern.compile("\\|{0,2}[-\\d.]++/[\\d.]++(?!\\w)|[^|:/]*+/[^:]*+:");

  private static final Pattern REGEX = Pattern.compile("(?s)/.+/|[\\^(].*|.*\\\\\\..*");
  private static final Pattern PART_OF_NAME =
      Pattern.compile("(?:" + ANCHOR + "|\\**+/)?[\\^" + IN_HOST + "]*+[/*^|]*+");
  private static final Pattern OPTIONS = Pattern.compile("(?<!\\\\)\\$(?=~?[\\w-]++(?:[,=]|$))");
  private static final Pattern COMMA = Pattern.compile("(?<!\\\\),");
  private static final Pattern COSMETIC =
      Pattern.compile("(?:#@?[$%]?\\??#|\\$@?\\$)(?:[^#\\s]|#[\\w-])");

  /** A rule in small letters. */
  private record Rule(boolean allows, String target, List<String> options) {
    static Rule of(String written) {
      String text = RuleLine.lowerAscii(written);
      boolean allows = text.startsWith("@@");
      Matcher dollar = OPTIONS.matcher(text);
      boolean hasOptions = dollar.find();
      return new Rule(
          allows,
          text.substring(allows ? 2 : 0, hasOptions ? dollar.start() : text.length()),
          hasOptions ? List.of(COMMA.split(text.substring(dollar.end()), 0)) : List.of());
    }

    boolean rewrites() {
      return options.stream().anyMatch(option -> option.startsWith("dnsrewrite"));
    }
  }

  private AdblockSyntax() {}

  /** Whether the line starts as only a rule of this syntax does. */
  static boolean isAnchored(RuleLine line) {
    return line.has(line.start, "|") || line.has(line.start, "@@");
  }

  static boolean isCosmeticAt(RuleLine line, int at) {
    return at < line.to - 2 && COSMETIC.matcher(line.text(at, line.to)).lookingAt();
  }

  /** The same text for a rule and for the {@code $badfilter} that cancels it. */
  public static String twinOf(String written) {
    Rule rule = Rule.of(written);
    return rule.options.stream()
        .filter(option -> !option.equals(BAD_FILTER))
        .sorted()
        .collect(joining(",", (rule.allows ? "@@" : "") + rule.target + "$", ""));
  }

  /** The twins of the allow rules that cancel a rule, which only one that rewrites has. */
  public static List<String> undoersOf(String written) {
    String twin = "@@" + twinOf(written);
    return Rule.of(written).rewrites()
        ? List.of(twin, twin.replaceFirst("dnsrewrite=[^,]*+", "dnsrewrite"))
        : List.of();
  }

  static boolean read(RuleLine line, RuleSink rules) {
    if (isUsual(line)) {
      rules.defer(Deferred.RULE, line.bytes, line.start, line.end);
      return true;
    }
    boolean isAnchored = isAnchored(line);
    if (!isAnchored && line.word().matches("(?i)\\[(?:adblock|ublock|adguard).*")) {
      rules.skip(Skipped.TABLE_FRAME);
      return true;
    } else if (!isAnchored
        && (isCosmeticAt(line, line.find('#', line.from, line.to))
            || isCosmeticAt(line, line.find('$', line.from, line.to)))) {
      rules.skip(Skipped.NO_WHOLE_HOST);
      return true;
    }
    // Only the value of an option can hold a space.
    boolean mayHaveSpaces = line.find('=', line.find('$', line.from, line.to), line.to) < line.to;
    int end = line.to;
    while (line.nextWord() && !line.isAtNote()) {
      if (!mayHaveSpaces) {
        return false;
      }
      end = line.to;
    }
    String text = line.text(line.start, end);
    Rule rule = Rule.of(text);
    if (text.indexOf("||", rule.allows ? 3 : 1) >= 0) {
      rules.unreadable(new Misfit("seems to hold a rule for a host, with more before it"));
    } else if (rule.options.contains(BAD_FILTER)) {
      rules.defer(Deferred.BAD_FILTER, line.bytes, line.start, end);
    } else if (rule.allows && rule.rewrites()) {
      rules.defer(Deferred.UNDO_REWRITE, line.bytes, line.start, end);
    } else if (isAnchored
        || !rule.options.isEmpty()
        || isPattern(rule.target)
        || isPartOfUrl(rule.target)
        || WHOLE_HOST.matcher(rule.target).matches()) {
      rules.defer(Deferred.RULE, line.bytes, line.start, end);
    } else {
      return false;
    }
    return true;
  }

  /** Gives the meaning of a rule that was deferred. */
  static void apply(RuleLine line, RuleSink rules) {
    if (isUsual(line)) {
      rules.rule(Effect.BLOCK, Reach.NAME_AND_BELOW, line.bytes, line.start + 2, line.end - 1);
      return;
    }
    Rule rule = Rule.of(line.text(line.start, line.end));
    Effect effect = effectOf(rule);
    AdblockOptions options = AdblockOptions.of(rule.options, rule.allows);
    Matcher whole = WHOLE_HOST.matcher(rule.target);
    boolean isWhole = whole.matches();
    if (options == AdblockOptions.UNKNOWN) {
      rules.unreadable(new Misfit("has an unknown option, so it may block a whole host"));
    } else if (!isWhole && !rule.allows && rule.options.isEmpty() && isBareUrl(rule.target)) {
      rules.unreadable(new Misfit("is a URL, of which a filter of hosts would keep nothing"));
    } else if (options == AdblockOptions.NO_WHOLE_HOST || (!isWhole && isPartOfUrl(rule.target))) {
      rules.skip(Skipped.NO_WHOLE_HOST);
    } else if (isWhole && options == AdblockOptions.WHOLE_HOSTS) {
      applyHost(effect, whole, rules);
    } else if (isWhole || rule.allows || isPattern(rule.target)) {
      rules.pattern(effect);
    } else {
      rules.unreadable(new Misfit("seems to be a rule for a host, with more before or after it"));
    }
  }

  private static void applyHost(Effect effect, Matcher rule, RuleSink rules) {
    String anchor = rule.group("anchor");
    String host = rule.group("host");
    String end = rule.group("end");
    // "||ads" and "||ads." match the start of a name, and "-ads.example^" the end of a label.
    boolean isPartOfName =
        (end.isEmpty() && host.matches("[^.:]*+|.*[._-]")) || rule.group().startsWith("-");
    boolean isForSomeUrls = anchor.matches(".*[a-z].*") || end.startsWith(":");
    if (isPartOfName || (effect.allows() && isForSomeUrls)) {
      rules.pattern(effect);
      return;
    }
    Reach reach;
    if (rule.group("dots") != null) {
      // In a browser's match pattern, "*://*.a.example/*", the name itself matches too.
      reach = anchor.equals("*://") && !effect.allows() ? Reach.NAME_AND_BELOW : Reach.BELOW;
    } else if (anchor.equals("||") || (anchor.isEmpty() && end.matches(".*[\\^|].*"))) {
      reach = Reach.NAME_AND_BELOW;
    } else {
      reach = anchor.isEmpty() && !effect.allows() ? Reach.NAME : Reach.NAME_ALONE;
    }
    rules.rule(effect, reach, host.startsWith("[") ? host.substring(1, host.length() - 1) : host);
  }

  private static Effect effectOf(Rule rule) {
    boolean isImportant = rule.options.contains("important");
    if (rule.allows) {
      return isImportant ? Effect.IMPORTANT_ALLOW : Effect.ALLOW;
    }
    return rule.rewrites() ? Effect.REWRITE : isImportant ? Effect.IMPORTANT_BLOCK : Effect.BLOCK;
  }

  /** Nearly every rule is "||a.example^", which then meets no regular expression. */
  private static boolean isUsual(RuleLine line) {
    return line.has(line.start, "||")
        && line.bytes[line.end - 1] == '^'
        && line.bytes[line.start + 2] > '.'
        && HostLooks.endOfName(line.bytes, line.start + 2, line.end) == line.end - 1
        && line.end - line.start > 3;
  }

  /** As feeds list them. It is a key that can be asked, and so is not skipped in silence. */
  private static boolean isBareUrl(String target) {
    return target.matches("[a-z]++://[^*^/]++(?:/.*)?");
  }

  private static boolean isPartOfUrl(String target) {
    return PART_OF_URL.matcher(target).lookingAt()
        && !NO_PATH.matcher(target).lookingAt()
        && !REGEX.matcher(target).matches();
  }

  private static boolean isPattern(String target) {
    return REGEX.matcher(target).matches() || PART_OF_NAME.matcher(target).matches();
  }
}
