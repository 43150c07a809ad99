package io.mayhap.lists.internal.hosts;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.results.Skipped;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** BIND's {@code zone "a.example" { type master; file "null.zone"; };}, on one line or several. */
final class BindSyntax implements RuleSyntax {
  /** A comment, a quoted name, a sign or a word. */
  private static final Pattern TOKEN =
      Pattern.compile("(?s)#.*|//.*|/\\*.*?(?:\\*/|\\z)|\"[^\"]*+\"|[{};]|[^\\s{};\"]++");

  private static final Pattern OPENING =
      Pattern.compile("zone\\s*+(?:\"|[^\\s{]++\\s*+(?:(?i:in)\\s*+)?\\{)");

  private final Supplier<Carried> carried;

  BindSyntax(Supplier<Carried> carried) {
    this.carried = carried;
  }

  @Override
  public boolean read(RuleLine line, RuleSink rules) {
    Carried state = carried.get();
    if (!isOpen(state) && !line.has(line.start, "zone")) {
      return false;
    }
    String text = line.text(line.start, line.end);
    // So that a statement which is never closed cannot swallow the rules of other syntaxes.
    boolean goesOn = isOpen(state) && text.chars().anyMatch(c -> c == '{' || c == '}' || c == ';');
    if (!goesOn && !OPENING.matcher(text).lookingAt()) {
      return false;
    }
    Matcher tokens = TOKEN.matcher(text);
    while (tokens.find()) {
      String token = tokens.group();
      if (token.equals("zone") && tokens.find()) {
        open(tokens.group().replace("\"", ""), state, rules);
      } else if (isOpen(state)) {
        readInside(token, state, rules);
      } else if (!token.equals(";") && !token.startsWith("#") && !token.startsWith("/")) {
        rules.unreadable(new Misfit("has more after its zone statement"));
        break;
      }
    }
    return true;
  }

  private static boolean isOpen(Carried state) {
    return state.zone != null || state.openBraces > 0;
  }

  private static void open(String name, Carried state, RuleSink rules) {
    if (state.zone != null) {
      rules.unreadable(new Misfit("follows a zone that has no type"));
    }
    state.zone = name;
    state.openBraces = 0;
    state.isAtZoneType = false;
  }

  private static void readInside(String token, Carried state, RuleSink rules) {
    String zone = state.zone;
    if (zone != null && state.isAtZoneType) {
      state.zone = null;
      readZone(zone, token, rules);
    } else if (token.equals("{")) {
      state.openBraces++;
    } else if (token.equals("}") && --state.openBraces <= 0 && zone != null) {
      state.zone = null;
      rules.unreadable(new Misfit("ends a zone that has no type"));
    }
    state.isAtZoneType = token.equals("type");
  }

  private static void readZone(String name, String type, RuleSink rules) {
    switch (type) {
      case "master", "primary", "slave", "secondary" -> {
        if (name.equals(".")) {
          rules.pattern(Effect.BLOCK);
        } else {
          rules.rule(Effect.BLOCK, Reach.NAME_AND_BELOW, name);
        }
      }
      case "forward", "hint", "stub", "static-stub", "mirror", "redirect" ->
          rules.skip(Skipped.NO_WHOLE_HOST);
      default -> rules.unreadable(new Misfit("has no type of zone that BIND has"));
    }
  }
}
