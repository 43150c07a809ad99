package io.mayhap.lists.internal.hosts;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.results.Skipped;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * Unbound's {@code local-zone: "a.example." TYPE} and {@code local-data: "a.example A 0.0.0.0"}.
 */
final class UnboundSyntax {
  private static final int LONGEST_LINE = 1 << 14;

  private UnboundSyntax() {}

  static boolean read(RuleLine line, RuleSink rules) {
    if (!line.wordIs("server:")
        && !line.has(line.from, "local-zone:")
        && !line.has(line.from, "local-data:")
        && !line.has(line.from, "local-data-ptr:")) {
      return false;
    }
    if (line.end - line.start > LONGEST_LINE) {
      rules.unreadable(new Misfit("is longer than the limit of 16 KiB for Unbound's settings"));
      return true;
    }
    // A line break is only white space to Unbound, so a line may have several settings.
    for (Iterator<String> words = wordsOf(line).iterator(); words.hasNext(); ) {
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

  /** Quotes of either kind make one word, and a colon ends the name of a setting. */
  private static List<String> wordsOf(RuleLine line) {
    List<String> words = new ArrayList<>();
    while (line.from < line.end && line.bytes[line.from] != '#') {
      byte first = line.bytes[line.from];
      if (first == '"' || first == '\'') {
        int close = line.find((char) first, line.from + 1, line.end);
        words.add(line.text(line.from + 1, close));
        line.to = Math.min(close + 1, line.end);
      } else {
        line.to = Math.min(line.find(':', line.from, line.to) + 1, line.to);
        words.add(line.word());
      }
      line.nextWord();
    }
    return words;
  }
}
