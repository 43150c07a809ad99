package io.mayhap.lists.internal.form;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.Ranges;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.concurrent.atomic.LongAdder;

/**
 * Notices that a sorted list of {@code DIGEST:count} lines, such as Have I Been Pwned's, has lost
 * its start, its end or a piece. Digests are spread evenly, so a wide gap does not come by chance.
 */
public final class Coverage {
  private static final double LOG_OF_NEGLIGIBLE = Math.log(1e-12);
  private static final int LEADING_DIGITS = 15;
  private static final int SHIFT_TO_PREFIX = 4 * (LEADING_DIGITS - Ranges.PREFIX_DIGITS);

  private final BitSet prefixes = new BitSet();
  private final LongAdder rises = new LongAdder();
  private volatile boolean unsorted;

  /** The digests of one batch, in their order. */
  final class Run {
    private long last = -1;

    void add(Written digits) {
      if (unsorted || !isOfPasswords(digits.length())) {
        return;
      }
      long leading = 0;
      for (int at = digits.start; at < digits.start + LEADING_DIGITS; at++) {
        byte digit = digits.bytes[at];
        leading =
            (leading << 4) | (HexFormat.isHexDigit(digit) ? HexFormat.fromHexDigit(digit) : 0);
      }
      if (leading < last) {
        unsorted = true;
      } else if (leading > last) {
        rises.add(last < 0 ? 0 : 1);
        if (leading >> SHIFT_TO_PREFIX != last >> SHIFT_TO_PREFIX) {
          mark((int) (leading >> SHIFT_TO_PREFIX));
        }
      }
      last = leading;
    }
  }

  /** Whether a digest has the length of SHA-1 or NTLM. */
  static boolean isOfPasswords(int digits) {
    return digits == 40 || digits == 32;
  }

  public synchronized void requireWhole() throws Misfit {
    long count = rises.sum();
    if (unsorted || count == 0) {
      return;
    }
    for (int from = prefixes.nextClearBit(0), to;
        from < Ranges.ALL;
        from = prefixes.nextClearBit(to)) {
      to = prefixes.nextSetBit(from) < 0 ? Ranges.ALL : prefixes.nextSetBit(from);
      // The chance that any gap among so many even points is this wide.
      double logChance =
          Math.log((double) count) + count * Math.log1p((from - to) / (double) Ranges.ALL);
      if (logChance < LOG_OF_NEGLIGIBLE) {
        throw new Misfit(
            "these sorted digests were cut, since none starts with %05X to %05X"
                .formatted(from, to - 1),
            Advice.ALLOW_PARTIAL);
      }
    }
  }

  private synchronized void mark(int prefix) {
    prefixes.set(prefix);
  }
}
