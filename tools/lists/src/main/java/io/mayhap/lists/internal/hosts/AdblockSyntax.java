package io.mayhap.lists.internal.hosts;

import static java.util.stream.Collectors.joining;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.HostLooks;
import io.mayhap.lists.results.Skipped;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Adblock rules, as a DNS server applies them: {@code [@@]PATTERN[$OPTION,...]}. Reading one only
 * defers it, and {@link #apply} gives its meaning once no {@code $badfilter} has cancelled it.
 */
public final class AdblockSyntax implements RuleSyntax {
  private static final String BAD_FILTER = "badfilter";

  /** Options that leave a rule applying to every request for its hosts. */
  private static final Pattern WHOLE_HOST_OPTION =
      Pattern.compile("important|all|network|match-case|reason=.*|_+|dnsrewrite(?:=.*)?");

  /** What may follow a host in a rule that blocks all of it. */
  private static final List<String> ENDINGS = List.of("^", "", "^|", "/", "|", "^*", "/*", "/^");

  private static final Pattern SCHEME = Pattern.compile("(?i)\\|?(?:[a-z*]*:)?//");
  private static final Pattern COSMETIC =
      Pattern.compile("(?:#@?[$%]?\\??#|\\$@?\\$)(?:[^#\\s]|#[\\w-])");

  /** How a rule with no anchor starts, unlike a row of a table or a line of settings. */
  private static final Pattern UNANCHORED =
      Pattern.compile("[^,=\\s]*?(?:[\\^$*&?\\\\]|://)|[/=+~%-]|[\\d._-]*+[A-Za-z][\\w.-]*+/");

  private static final Pattern REGEX = Pattern.compile("/.+/|[\\^(].*|.*\\\\\\..*", Pattern.DOTALL);

  AdblockSyntax() {}

  /** Whether the line starts as only a rule of this syntax does. */
  static boolean isAnchored(RuleLine line) {
    return line.has(line.start, "|") || line.has(line.start, "@@");
  }

  static boolean isCosmeticAt(RuleLine line, int at) {
    return at < line.to - 2 && COSMETIC.matcher(line.text(at, line.to)).lookingAt();
  }

  /** The same text for a rule and for the {@code $badfilter} that cancels it. */
  public static String twinOf(String rule) {
    String lower = rule.toLowerCase(Locale.ROOT);
    int dollar = lower.lastIndexOf('$');
    if (dollar < 0) {
      return lower;
    }
    String options =
        optionsIn(lower.substring(dollar + 1)).stream()
            .filter(option -> !option.equals(BAD_FILTER))
            .sorted()
            .collect(joining(","));
    return lower.substring(0, dollar) + (options.isEmpty() ? "" : "$" + options);
  }

  @Override
  public boolean read(RuleLine line, RuleSink rules) {
    if (!isAnchored(line)) {
      if (line.word().toLowerCase(Locale.ROOT).matches("\\[(?:adblock|ublock|adguard).*")) {
        rules.skip(Skipped.TABLE_FRAME);
        return true;
      }
      if (isCosmeticAt(line, line.find('#', line.from, line.to))
          || isCosmeticAt(line, line.find('$', line.from, line.to))) {
        rules.skip(Skipped.NO_WHOLE_HOST);
        return true;
      }
      if (!UNANCHORED.matcher(line.word()).lookingAt()) {
        return false;
      }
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
    List<String> options = optionsOf(line, endOfPattern(line, end), end);
    if (Strays.hasInnerAnchor(line, end) || Strays.areAmong(options)) {
      refuseStray(rules);
    } else if (options.contains(BAD_FILTER)) {
      rules.badFilter(twinOf(line.text(line.start, end)));
    } else {
      rules.defer(line.bytes, line.start, end);
    }
    return true;
  }

  /** Gives the meaning of a rule that was deferred. */
  static void apply(RuleLine rule, RuleSink rules) {
    boolean allows = rule.has(rule.start, "@@");
    int to = endOfPattern(rule, rule.end);
    Effect effect = allows ? Effect.ALLOW : Effect.BLOCK;
    boolean hasHoles = false;
    for (String option : optionsOf(rule, to, rule.end)) {
      if (option.equals("important")) {
        effect = allows ? Effect.IMPORTANT_ALLOW : Effect.IMPORTANT_BLOCK;
      } else if (option.startsWith("denyallow=")) {
        hasHoles = true;
      } else if (!WHOLE_HOST_OPTION.matcher(option).matches()
          || (allows && option.startsWith("dnsrewrite"))) {
        rules.skip(Skipped.NO_WHOLE_HOST);
        return;
      }
    }
    if (hasHoles) {
      rules.pattern(effect);
    } else {
      applyPattern(effect, rule, rule.start + (allows ? 2 : 0), to, rules);
    }
  }

  private static void applyPattern(Effect effect, RuleLine rule, int from, int to, RuleSink rules) {
    if (rule.has(from, "||")) {
      applyHost(effect, Reach.NAME_AND_BELOW, rule, from + 2, to, rules);
      return;
    }
    String pattern = rule.text(from, to);
    var scheme = SCHEME.matcher(pattern);
    if (scheme.lookingAt()) {
      applyHost(effect, Reach.NAME_ALONE, rule, from + scheme.end(), to, rules);
    } else if (REGEX.matcher(pattern).matches() || pattern.startsWith("-")) {
      boolean isPath = pattern.startsWith("-") && !pattern.matches("[\\w.*-]*[\\^|]*");
      if (isPath) {
        skipPartOfUrl(rule, to, rules);
      } else {
        rules.pattern(effect);
      }
    } else if (pattern.startsWith("|")) {
      applyHost(effect, Reach.NAME_ALONE, rule, from + 1, to, rules);
    } else {
      // With no anchor, "a.example^" matches the end of a name.
      boolean isEnding = pattern.contains("^") || pattern.endsWith("|");
      Reach unended = effect.allows() ? Reach.NAME_ALONE : Reach.NAME;
      applyHost(effect, isEnding ? Reach.NAME_AND_BELOW : unended, rule, from, to, rules);
    }
  }

  private static void applyHost(
      Effect effect, Reach reach, RuleLine rule, int start, int end, RuleSink rules) {
    int dots = rule.has(start, "*.") ? 2 : rule.has(start, ".") ? 1 : 0;
    int from = Math.min(start + dots, end);
    int to = endOfHost(rule, from, end);
    if (from == to && to < end) {
      skipPartOfUrl(rule, end, rules);
    } else if (!isEnding(rule, to, end)) {
      // With no anchor and no dot, what comes first may be any part of a URL, as in "_ad^x.gif".
      boolean isHost = isAnchored(rule) || rule.find('.', start, to) < to;
      if (isHost && Strays.follow(rule.text(to, end))) {
        refuseStray(rules);
      } else {
        skipPartOfUrl(rule, end, rules);
      }
    } else if (to == end && isUnfinished(rule, from, to)) {
      rules.pattern(effect);
    } else {
      int brackets = rule.has(from, "[") ? 1 : 0;
      rules.rule(
          effect, dots > 0 ? Reach.BELOW : reach, rule.bytes, from + brackets, to - brackets);
    }
  }

  private static void skipPartOfUrl(RuleLine rule, int end, RuleSink rules) {
    if (Strays.surroundWholeRule(rule.text(rule.start, end))) {
      refuseStray(rules);
    } else {
      rules.skip(Skipped.NO_WHOLE_HOST);
    }
  }

  private static void refuseStray(RuleSink rules) {
    rules.unreadable(new Misfit("seems to be a rule for a host, with more before or after it"));
  }

  /** With nothing to end them, "||ads" and "||ads." match the start of a name. */
  private static boolean isUnfinished(RuleLine rule, int from, int to) {
    return !rule.has(from, "[")
        && rule.find(':', from, to) == to
        && (rule.find('.', from, to) == to
            || rule.bytes[to - 1] == '.'
            || rule.bytes[to - 1] == '-');
  }

  private static int endOfHost(RuleLine rule, int from, int end) {
    int at = HostLooks.endOfName(rule.bytes, from, end);
    if (at < end && rule.bytes[at] == ':') {
      int caret = rule.find('^', from, end);
      return HostLooks.isNumeric(rule.bytes, from, caret) ? caret : at;
    }
    if (at < end && at == from && rule.bytes[at] == '[') {
      int bracket = rule.find(']', from, end);
      return bracket < end ? bracket + 1 : at;
    }
    while (at < end && rule.bytes[at] == '*') {
      at = HostLooks.endOfName(rule.bytes, at + 1, end);
    }
    return at;
  }

  private static boolean isEnding(RuleLine rule, int from, int to) {
    for (int i = 0; i < ENDINGS.size(); i++) {
      if (ENDINGS.get(i).length() == to - from && rule.has(from, ENDINGS.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** Options follow the last dollar sign, unless that belongs to a regular expression. */
  private static int endOfPattern(RuleLine rule, int end) {
    int last = end;
    for (int at = rule.find('$', rule.start, end); at < end; at = rule.find('$', at + 1, end)) {
      byte next = at + 1 < end ? rule.bytes[at + 1] : 0;
      last = HostLooks.isInName(next) || next == '~' ? at : last;
    }
    return last;
  }

  private static List<String> optionsOf(RuleLine rule, int dollar, int end) {
    return dollar == end
        ? List.of()
        : optionsIn(rule.text(dollar + 1, end).toLowerCase(Locale.ROOT));
  }

  private static List<String> optionsIn(String text) {
    return List.of(text.split(",", 0));
  }
}
