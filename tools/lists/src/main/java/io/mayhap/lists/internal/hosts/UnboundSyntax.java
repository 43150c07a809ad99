package io.mayhap.lists.internal.hosts;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.results.Skipped;
import java.util.Iterator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Unbound's {@code local-zone: "a.example." TYPE} and {@code local-data: "a.example A 0.0.0.0"}.
 */
final class UnboundSyntax {
  /** Quotes of either kind make one word, and a colon ends the name of a setting. */
  private static final Pattern WORD = Pattern.compile("\"[^\"]*+\"?|'[^']*+'?|[^\\s:]++:?|:");

  private UnboundSyntax() {}

  static boolean read(RuleLine line, RuleSink rules) {
    if (!line.wordIs("server:")
        && !line.has(line.from, "local-zone:")
        && !line.has(line.from, "local-data:")
        && !line.has(line.from, "local-data-ptr:")) {
      return false;
    }
    Iterator<String> words =
        WORD.matcher(line.text(line.start, line.end))
            .results()
            .map(MatchResult::group)
            .takeWhile(word -> !word.startsWith("#"))
            .map(word -> word.replace("\"", "").replace("'", ""))
            .iterator();
    // A line break is only white space to Unbound, so a line may have several settings.
    while (words.hasNext()) {
      if (!readSetting(words, rules)) {
        rules.unreadable(new Misfit("is no local-zone or local-data setting that Unbound has"));
        break;
      }
    }
    return true;
  }

  private static boolean readSetting(Iterator<String> words, RuleSink rules) {
    String setting = words.next();
    if (setting.equals("server:")) {
      rules.skip(Skipped.TABLE_FRAME);
      return true;
    }
    if (!words.hasNext()) {
      return false;
    }
    String value = words.next().strip();
    switch (setting) {
      case "local-zone:" -> {
        return words.hasNext() && readZone(value, words.next(), rules);
      }
      // A record of any type makes Unbound answer for the name itself.
      case "local-data:" ->
          rules.rule(
              Effect.LOCAL_DATA, Reach.NAME_ALONE, value.replace('\t', ' ').split(" ", 2)[0]);
      case "local-data-ptr:" -> rules.skip(Skipped.NO_WHOLE_HOST);
      default -> {
        return false;
      }
    }
    return true;
  }

  private static boolean readZone(String name, String type, RuleSink rules) {
    switch (type) {
      case "static",
          "deny",
          "refuse",
          "redirect",
          "inform_deny",
          "inform_redirect",
          "block_a",
          "always_deny",
          "always_refuse",
          "always_nxdomain",
          "always_nodata",
          "always_null" ->
          rules.zone(Effect.ZONE_BLOCK, name);
      case "transparent", "typetransparent", "inform" -> rules.zone(Effect.TRANSPARENT, name);
      case "always_transparent" -> rules.zone(Effect.ZONE_ALLOW, name);
      case "nodefault", "noview" -> rules.skip(Skipped.NO_WHOLE_HOST);
      default -> {
        return false;
      }
    }
    return true;
  }
}
