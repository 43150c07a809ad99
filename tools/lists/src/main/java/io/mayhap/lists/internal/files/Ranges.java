package io.mayhap.lists.internal.files;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Locale;

/**
 * Which range files of Have I Been Pwned have been seen. Such a file is named for the first five
 * digits of its digests, and its lines hold the other digits.
 */
public final class Ranges {
  public static final int PREFIX_DIGITS = 5;
  public static final int ALL = 1 << (4 * PREFIX_DIGITS);

  /** What is left of the shortest digest. */
  private static final int FEWEST_DIGITS = 32 - PREFIX_DIGITS;

  private final BitSet seen = new BitSet();

  /** The digits that the file's name would give, or nothing if it has not such a name. */
  public static String prefixInName(Origin source) {
    String name = source.plainName();
    return isNamedForRange(source) && (name.length() == PREFIX_DIGITS || name.endsWith(".txt"))
        ? name.substring(0, PREFIX_DIGITS)
        : "";
  }

  /** Whether it is a range file, or a record that a downloader keeps of one, such as 21BD1.meta. */
  public static boolean isNamedForRange(Origin source) {
    String name = source.plainName();
    int dot = name.indexOf('.');
    return (dot < 0 ? name.length() : dot) == PREFIX_DIGITS && digitsAt(name, 0) == PREFIX_DIGITS;
  }

  /** Whether the first digest lacks five digits. That leaves an odd number, as no whole one has. */
  public static boolean lacksPrefix(String firstLines) {
    int digits = digitsAt(firstLines, firstLines.length() - firstLines.stripLeading().length());
    return digits >= FEWEST_DIGITS && digits % 2 == 1;
  }

  public void add(String prefix) {
    seen.set(HexFormat.fromHexDigits(prefix));
  }

  public boolean isEmpty() {
    return seen.isEmpty();
  }

  /** Fails if there are some ranges, but not all. */
  public void requireAllOrNone() throws Misfit {
    if (!seen.isEmpty() && seen.cardinality() < ALL) {
      throw new Misfit(
          String.format(
              Locale.ROOT,
              "only %,d of the %,d range files are here, and the first that is missing or empty is"
                  + " %05X",
              seen.cardinality(),
              ALL,
              seen.nextClearBit(0)),
          Advice.ALLOW_PARTIAL);
    }
  }

  private static int digitsAt(String text, int start) {
    int end = start;
    while (end < text.length() && HexFormat.isHexDigit(text.charAt(end))) {
      end++;
    }
    return end - start;
  }
}
