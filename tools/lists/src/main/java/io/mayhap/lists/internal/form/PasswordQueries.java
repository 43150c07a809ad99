package io.mayhap.lists.internal.form;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.Ranges;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Queries of a filter of password digests. Each is a password, exactly as given. Every digest that
 * stands in it is asked about too, as when the line comes from the list or from a dump of accounts.
 */
public final class PasswordQueries implements Form {
  private static final int UUID_DIGITS = 32;
  private static final int UUID_CHARACTERS = 36;

  /** Apart, so that one query never compiles it. */
  private static final class Uuids {
    static final Pattern ANY =
        Pattern.compile("(?<!X)X{8}(?:-X{4}){3}-X{12}(?!X)".replace("X", "\\p{XDigit}"));
  }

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
    // A digest of 16 bytes may be written as a UUID.
    if (digits == UUID_DIGITS && entry.length() > UUID_CHARACTERS && entry.has('-')) {
      for (Matcher uuid = Uuids.ANY.matcher(entry.text()); uuid.find(); ) {
        keys.add(Written.of(uuid.group()));
      }
    }
  }

  private static void refuseRangeLine(Written entry) throws Misfit {
    if (entry.text().strip().matches("\\p{XDigit}+:\\d+")) {
      throw new Misfit("this is a line of a range file", Advice.RANGE_PREFIX);
    }
  }
}
