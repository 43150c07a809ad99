package io.mayhap.cli.input;

import java.io.IOException;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Which range files of Have I Been Pwned have been seen. Such a file is named for the first five
 * digits of its digests, and its lines hold the other digits.
 */
final class Ranges {
  static final int PREFIX_DIGITS = 5;
  private static final int ALL = 1 << (4 * PREFIX_DIGITS);
  private static final Pattern NAME = Pattern.compile("[0-9a-f]{5}(\\.txt)?");

  private final BitSet seen = new BitSet();

  /** Whether this is the record that the downloader keeps of its own progress. */
  static boolean isIndex(Source source) {
    return source.fileName().equals("sha1.index") || source.fileName().equals("ntlm.index");
  }

  /** The digits that the file's name would give, or nothing if it has not such a name. */
  static String prefixInName(Source source) {
    String name = source.plainName();
    return NAME.matcher(name).matches() ? name.substring(0, PREFIX_DIGITS) : "";
  }

  /** Whether the first digest lacks five digits. That leaves an odd number, as no whole one has. */
  static boolean lacksPrefix(byte[] first) {
    int start = 0;
    while (start < first.length && Character.isWhitespace(first[start])) {
      start++;
    }
    int end = start;
    while (end < first.length && HexFormat.isHexDigit(first[end])) {
      end++;
    }
    return (end - start) % 2 == 1;
  }

  void add(String prefix) {
    seen.set(HexFormat.fromHexDigits(prefix));
  }

  /** Fails if there are some ranges, but not all. */
  void requireAllOrNone() throws IOException {
    if (!seen.isEmpty() && seen.cardinality() < ALL) {
      throw new IOException(
          String.format(
              Locale.ROOT,
              "only %,d of the %,d range files are here, and the first that is missing or empty is"
                  + " %05X; finish the download, or use --allow-partial",
              seen.cardinality(),
              ALL,
              seen.nextClearBit(0)));
    }
  }
}
