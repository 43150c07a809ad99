package io.mayhap.lists.internal.hosts;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Nearly any text is a legal adblock rule for a part of a URL. This tells those from a rule for a
 * whole host on which diff, grep, cat or a table has left something, and which must not be skipped.
 */
final class Strays {
  private static final String NAME = "[\\w\\x80-\\xff-]++\\.[\\w.\\x80-\\xff-]++";
  private static final String ADDRESS =
      "(?:[\\d.]{7,15}+|\\[?\\p{XDigit}*+:\\p{XDigit}*+:[\\p{XDigit}:.]*+]?)";
  private static final String SIGN_OR_FILE = "(?:[-<>\"']++|[\\w./~-]++:(?:\\d++:)?)?";
  private static final String ANCHOR = "(?:@@)?(?:\\|?[a-z]*+://|\\|{1,2}|[?+*]*+\\.|\\*?@|=)?";
  private static final String ENDING = "[/^|*]*+[,;\"']*+";

  private static final Pattern WHOLE_RULE =
      Pattern.compile(
          "(?s)\\+.*|%s(?:%s(?:%s|%s)%s|(?:\\|\\|)?%4$s/\\d{1,3}%5$s|(?:address|server|local)=/.*)"
              .formatted(SIGN_OR_FILE, ANCHOR, NAME, ADDRESS, ENDING));

  /**
   * A port, a path or a query. After a caret, a word with a dot may be the host of another line.
   */
  private static final Pattern PART_OF_URL =
      Pattern.compile(
          ":[\\d*]++(?:$|[/^|?])|[/?]|[&;][\\w-]++=|\\^(?:[*/?&]|[\\w-]++(?:$|[/^*?&]|=(?!/)))");

  private static final Pattern OPTION_NAME = Pattern.compile("~?[\\w-]*+");

  private Strays() {}

  /** Whether another rule starts within the one that ends at {@code end}. */
  static boolean hasInnerAnchor(RuleLine line, int end) {
    int from = line.start + (line.has(line.start, "@@") ? 3 : 1);
    for (int at = Math.min(from, end); (at = line.find('|', at, end)) < end - 2; at++) {
      if (line.bytes[at + 1] == '|') {
        return true;
      }
    }
    return false;
  }

  /** For a pattern that is no rule for a whole host as it stands. */
  static boolean surroundWholeRule(String pattern) {
    return WHOLE_RULE.matcher(pattern).matches();
  }

  static boolean follow(String afterHost) {
    return !PART_OF_URL.matcher(afterHost).lookingAt();
  }

  /** A value may hold anything, commas too, so nothing after the first is judged. */
  static boolean areAmong(List<String> options) {
    for (String option : options) {
      int equals = option.indexOf('=');
      if (!OPTION_NAME.matcher(equals < 0 ? option : option.substring(0, equals)).matches()) {
        return true;
      }
      if (equals >= 0) {
        break;
      }
    }
    return false;
  }
}
