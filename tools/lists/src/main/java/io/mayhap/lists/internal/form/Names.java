package io.mayhap.lists.internal.form;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.lookalike.HostNames;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.Top;

/**
 * Host names, addresses or e-mail addresses. Unlike a password, none can have a space or a marker,
 * so even one line with something beside its name is an error.
 */
public final class Names implements Form {
  private final Form each;
  private final Advice wholeLines;
  private final boolean mayBecomeHosts;

  public Names(Form each, Advice wholeLines, boolean mayBecomeHosts) {
    this.each = each;
    this.wholeLines = wholeLines;
    this.mayBecomeHosts = mayBecomeHosts;
  }

  @Override
  public void read(Written entry, Keys keys) throws Misfit {
    if (mayHaveMore(entry)) {
      String line = Top.line(0, entry.bytes, entry.start, entry.end).text();
      if (HostNames.hasSomethingBeside(line.replaceAll("^\\p{Z}+|\\p{Z}+$", ""))) {
        var misfit =
            new Misfit(
                "in a list of bare names or addresses, this line has more: " + Misfit.quote(line));
        boolean isHost = mayBecomeHosts && HostNames.isHostEntry(line);
        throw (isHost ? misfit.and(Advice.HOST_TYPE) : misfit)
            .and(Advice.ONE_KEY_A_LINE)
            .and(wholeLines);
      }
    }
    each.read(entry, keys);
  }

  /** False for nearly every line, which then meets no pattern. */
  private static boolean mayHaveMore(Written entry) {
    if (entry.isEmpty()) {
      return false;
    }
    byte first = entry.bytes[entry.start];
    if (!entry.isPlain) {
      for (int at = entry.start; at < entry.end; at++) {
        byte b = entry.bytes[at];
        if ((b >= 0 && b < '+')
            || (b >= ':' && b <= '>')
            || b == ','
            || b == '/'
            || b == '|'
            || b == (byte) 0xc2) {
          return true;
        }
      }
    }
    byte last = entry.bytes[entry.end - 1];
    boolean mayBeRange =
        last >= '0'
            && last <= '9'
            && ByteScan.indexOf(entry.bytes, entry.start, entry.end, '-') < entry.end;
    return first == '.' || first == '@' || first == '+' || last == '^' || mayBeRange;
  }
}
