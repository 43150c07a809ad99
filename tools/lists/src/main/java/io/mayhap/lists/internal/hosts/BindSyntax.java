package io.mayhap.lists.internal.hosts;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.results.Skipped;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** BIND's {@code zone "a.example" { type master; file "null.zone"; };}, on one line or several. */
final class BindSyntax {
  /** A comment, a quoted name, a sign or a word. */
  private static final Pattern TOKEN =
      Pattern.compile("(?s)#.*|//.*|/\\*.*?(?:\\*/|\\z)|\"[^\"]*+\"|[{};]|[^\\s{};\"]++");

  private static final Pattern OPENING =
      Pattern.compile("zone\\s*+(?:\"|[^\\s{]++\\s*+(?:(?i:in)\\s*+)?\\{)");

  private BindSyntax() {}

  static boolean read(RuleLine line, Carried state, RuleSink rules) {
    if (!state.isUnfinished() && !line.has(line.start, "zone")) {
      return false;
    }
    String text = line.text(line.start, line.end);
    boolean goesOn =
        state.isUnfinished() && text.chars().anyMatch(c -> c == '{' || c == '}' || c == ';');
    if (!goesOn && !OPENING.matcher(text).lookingAt()) {
      return false;
    }
    for (Matcher tokens = TOKEN.matcher(text); tokens.find(); ) {
      String token = tokens.group();
      int at = line.start + tokens.start();
      if (token.equals("zone") && tokens.find()) {
        if (state.isUnfinished()) {
          rules.unreadable(new Misfit("follows a zone statement that was not closed"));
        }
        state.zone = tokens.group().replace("\"", "");
        state.openBraces = 0;
        state.isForwarded = false;
      } else if (state.isUnfinished()) {
        readInside(token, line, at, state, rules);
      } else if (!token.equals(";") && !token.startsWith("#") && !token.startsWith("/")) {
        rules.unreadable(new Misfit("has more after its zone statement"));
        break;
      }
      state.lastToken = token;
    }
    return true;
  }

  private static void readInside(
      String token, RuleLine line, int at, Carried state, RuleSink rules) {
    state.openBraces += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
    String zone = state.zone;
    if (zone == null) {
      return;
    }
    boolean isType = state.lastToken.equals("type");
    state.isForwarded |= isType && token.matches("forward|hint|stub|static-stub|mirror|redirect");
    // BIND answers for the zone itself, or asks a server that is none.
    if (isType
        ? token.matches("master|primary|slave|secondary")
        : line.isSinkhole(at, at + token.length())) {
      state.zone = null;
      rules.zone(Effect.BLOCK, zone);
    } else if (token.equals("}") && state.openBraces <= 0) {
      state.zone = null;
      if (state.isForwarded) {
        rules.skip(Skipped.NO_WHOLE_HOST);
      } else {
        rules.unreadable(new Misfit("ends a zone that has no type that BIND knows"));
      }
    }
  }
}
