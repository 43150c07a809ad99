package io.mayhap.lists.internal.hosts;

import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.HostLooks;

/**
 * One name, address or range, and then perhaps a note or a count.
 *
 * <pre>
 * a.example # note      192.0.2.0/24 ; note      192.0.2.1 - 192.0.2.9      192.0.2.1 TAB 12
 * </pre>
 */
final class PlainSyntax implements RuleSyntax {
  private final boolean takesAnyNote;

  /** With {@code takesAnyNote}, a note needs no mark before it. */
  PlainSyntax(boolean takesAnyNote) {
    this.takesAnyNote = takesAnyNote;
  }

  /** Reads the usual line, of one dotted name and nothing else, without trying other syntaxes. */
  static boolean readUsual(Written line, RuleSink rules) {
    boolean isUsual =
        line.isPlain
            && !line.isEmpty()
            && line.bytes[line.start] > '.'
            && HostLooks.isLetter(line.bytes[line.end - 1])
            && HostLooks.endOfName(line.bytes, line.start, line.end) == line.end
            && ByteScan.indexOf(line.bytes, line.start, line.end, '.') < line.end;
    if (isUsual) {
      rules.rule(Effect.BLOCK, Reach.NAME, line.bytes, line.start, line.end);
    }
    return isUsual;
  }

  @Override
  public boolean read(RuleLine line, RuleSink rules) {
    return readFrom(line.from, Reach.NAME, line, rules);
  }

  boolean readFrom(int from, Reach reach, RuleLine line, RuleSink rules) {
    int hash = line.find('#', from, line.to);
    int to = hash > from && line.bytes[hash - 1] == ';' ? hash - 1 : hash;
    boolean isNumeric = HostLooks.isNumeric(line.bytes, from, to);
    boolean isName =
        to > from && HostLooks.endOfName(line.bytes, from, to) == to && line.bytes[from] != '-';
    if (!(isNumeric || isName) || AdblockSyntax.isCosmeticAt(line, hash)) {
      return false;
    }
    if (to == line.to && line.nextWord() && !line.isAtNote()) {
      if (isNumeric && line.bytes[line.from] == '-') {
        return readSpacedRange(line.text(from, to), line, rules);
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

  private boolean readSpacedRange(String first, RuleLine line, RuleSink rules) {
    int from = line.from + 1;
    if (from == line.to) {
      line.nextWord();
      from = line.from;
    }
    String range = first + "-" + line.text(from, line.to);
    if (!HostLooks.isNumeric(line.bytes, from, line.to)) {
      if (takesAnyNote) {
        rules.rule(Effect.BLOCK, Reach.NAME, first);
      }
      return takesAnyNote;
    }
    if (!takesAnyNote && !endsAfterWord(line)) {
      return false;
    }
    rules.rule(Effect.BLOCK, Reach.NAME, range);
    return true;
  }

  private static boolean endsAfterWord(RuleLine line) {
    return !line.nextWord() || line.isAtNote();
  }
}
