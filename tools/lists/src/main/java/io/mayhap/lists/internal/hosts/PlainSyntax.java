package io.mayhap.lists.internal.hosts;

import io.mayhap.internal.hosts.Bytes;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.text.HostLooks;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One name, address or range, perhaps with a mark before it, and a port, note or count after it.
 *
 * <pre>
 * *.a.example # note     192.0.2.0/24 ; note     192.0.2.1 - 192.0.2.9     192.0.2.1:80 TAB 12
 * </pre>
 */
final class PlainSyntax {
  private static final Map<String, Reach> MARKS =
      Map.of(
          "*.", Reach.NAME_AND_BELOW,
          "+.", Reach.NAME_AND_BELOW,
          ".", Reach.NAME_AND_BELOW,
          "?*.", Reach.BELOW,
          "=", Reach.NAME_ALONE,
          "*@", Reach.NAME_ALONE,
          "@", Reach.NAME_ALONE);

  private static final Pattern WITH_PORT =
      Pattern.compile(
          "\\[([\\p{XDigit}.]*+:[\\p{XDigit}:.]++)](?::\\d{1,5})?|(\\w++[.-][\\w.-]++):\\d{1,5}");

  private PlainSyntax() {}

  /** Reads the usual line, of one dotted name and nothing else, without trying other syntaxes. */
  static boolean readUsual(Written line, RuleSink rules) {
    boolean isUsual =
        line.isPlain
            && !line.isEmpty()
            && line.bytes[line.start] > '.'
            && HostLooks.isLetter(line.bytes[line.end - 1])
            && HostLooks.endOfName(line.bytes, line.start, line.end) == line.end
            && Bytes.indexOf(line.bytes, line.start, line.end, '.') < line.end;
    if (isUsual) {
      rules.rule(Effect.BLOCK, Reach.NAME, line.bytes, line.start, line.end);
    }
    return isUsual;
  }

  /** With {@code takesAnyNote}, a note needs no mark before it. */
  static boolean read(RuleLine line, boolean takesAnyNote, RuleSink rules) {
    int from = line.from;
    Reach reach = Reach.NAME;
    if (line.bytes[from] == '.' || !HostLooks.isInName(line.bytes[from])) {
      for (var mark : MARKS.entrySet()) {
        if (line.has(line.from, mark.getKey())) {
          from += mark.getKey().length();
          reach = mark.getValue();
        }
      }
    }
    int hash = line.find('#', from, line.to);
    int to = hash > from && line.bytes[hash - 1] == ';' ? hash - 1 : hash;
    if (AdblockSyntax.isCosmeticAt(line, hash)) {
      return false;
    }
    boolean hasNote = to < line.to;
    if (!HostLooks.isNumeric(line.bytes, from, to) && !isName(line, from, to)) {
      Matcher host = WITH_PORT.matcher(line.text(from, to));
      if (!host.matches()) {
        return false;
      }
      int group = host.start(1) >= 0 ? 1 : 2;
      to = from + host.end(group);
      from += host.start(group);
    }
    if (!hasNote && line.nextWord() && !line.isAtNote()) {
      boolean isNumeric = HostLooks.isNumeric(line.bytes, from, to);
      if (isNumeric && line.bytes[line.from] == '-') {
        return readSpacedRange(line.text(from, to), line, takesAnyNote, rules);
      }
      // After an address and a space, a number could be the length of a prefix.
      boolean mayBeCount = !isNumeric || line.find('\t', to, line.from) < line.from;
      boolean isCount = mayBeCount && HostLooks.isCount(line.bytes, line.from, line.to);
      if (!takesAnyNote && !(isCount && endsAfterWord(line))) {
        return false;
      }
    }
    rules.rule(Effect.BLOCK, reach, line.bytes, from, to);
    return true;
  }

  /** Adblock lists have "ads.", ".ads.js.", "-ads" and "_ads_", which match a part of any name. */
  private static boolean isName(RuleLine line, int from, int to) {
    if (from == to || HostLooks.endOfName(line.bytes, from, to) < to || line.bytes[from] == '-') {
      return false;
    }
    return switch (line.bytes[to - 1]) {
      case '-', '_' -> false;
      case '.' -> line.find('.', from, to) < to - 1 && !line.has(line.start, ".");
      default -> true;
    };
  }

  private static boolean readSpacedRange(
      String first, RuleLine line, boolean takesAnyNote, RuleSink rules) {
    int from = line.from + 1;
    if (from == line.to) {
      line.nextWord();
      from = line.from;
    }
    boolean isRange = HostLooks.isNumeric(line.bytes, from, line.to);
    String entry = isRange ? first + "-" + line.text(from, line.to) : first;
    boolean isRead = takesAnyNote || (isRange && endsAfterWord(line));
    if (isRead) {
      rules.rule(Effect.BLOCK, Reach.NAME, entry);
    }
    return isRead;
  }

  private static boolean endsAfterWord(RuleLine line) {
    return !line.nextWord() || line.isAtNote();
  }
}
