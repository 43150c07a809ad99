package io.mayhap.lists.internal.form;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.Ranges;
import java.util.HexFormat;

/**
 * Queries of a filter of password digests. Each is a password, exactly as given. Every digest that
 * stands in it is asked about too, as when the line comes from the list or from a dump of accounts.
 */
public final class PasswordQueries implements Form {
  private final int digits;

  public PasswordQueries(int digits) {
    this.digits = digits;
  }

  @Override
  public void read(Written entry, Keys keys) throws Misfit {
    if (entry.isEmpty()) {
      return;
    }
    keys.add(entry);
    for (int from = entry.start, to;
        entry.end - from >= digits - Ranges.PREFIX_DIGITS;
        from = to + 1) {
      to = from;
      while (to < entry.end && HexFormat.isHexDigit(entry.bytes[to])) {
        to++;
      }
      if (to - from == digits && digits < entry.length()) {
        Digests.refuseNulEndings(entry);
        keys.add(new Written().set(entry.bytes, from, to, true));
      } else if (from == entry.start && to - from == digits - Ranges.PREFIX_DIGITS) {
        refuseRangeLine(entry);
      }
    }
    addIfBraced(entry, keys);
  }

  private static void refuseRangeLine(Written entry) throws Misfit {
    if (entry.text().strip().matches("\\p{XDigit}+:\\d+")) {
      throw new Misfit("this is a line of a range file", Advice.RANGE_PREFIX);
    }
  }

  /** A digest of 16 bytes may be written as a UUID. The library knows the form without braces. */
  private static void addIfBraced(Written entry, Keys keys) {
    int braced = "{00000000-0000-0000-0000-000000000000}".length();
    if (entry.length() == braced && !Digests.evidentDigits(entry.text()).isEmpty()) {
      keys.add(Written.of(Digests.evidentDigits(entry.text())));
    }
  }
}
