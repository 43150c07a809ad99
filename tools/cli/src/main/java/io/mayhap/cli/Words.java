package io.mayhap.cli;

import io.mayhap.FilterInfo;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** Numbers and text as people read them, whatever the locale. */
final class Words {
  private static final List<String> UNITS = List.of("KiB", "MiB", "GiB", "TiB");

  private Words() {}

  static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** A filter that was built from no keys may have been given some since. */
  static String keys(FilterInfo info) {
    return info.tableBytes() == 0
        ? count(info.keys(), "key")
        : "%s, %s added and %s excepted"
            .formatted(
                count(info.keys(), "built key"),
                number(info.addedKeys()),
                number(info.exceptedKeys()));
  }

  static String decimal(double value, int places) {
    return String.format(Locale.ROOT, "%,." + places + "f", value);
  }

  static String size(long bytes) {
    if (bytes < 1024) {
      return count(bytes, "byte");
    }
    int unit = Math.min(UNITS.size(), (Long.SIZE - 1 - Long.numberOfLeadingZeros(bytes)) / 10);
    return decimal((double) bytes / (1L << (10 * unit)), 1) + " " + UNITS.get(unit - 1);
  }

  static String rate(double falsePositiveRate) {
    if (falsePositiveRate > 2.0 / 3) {
      // The rates of a store's members add up, and the odds would round to 1 in 1.
      return "most absent keys will match";
    }
    return falsePositiveRate == 0
        ? "no absent key will match"
        : "1 in " + odds(1 / falsePositiveRate) + " absent keys will match";
  }

  private static String odds(double value) {
    if (value < 999_999.5) {
      return decimal(value, 0);
    }
    return value < 1e9
        ? decimal(value / 1e6, 1) + " million"
        : decimal(value / 1e9, 1) + " billion";
  }

  /** Escapes, as JSON does, whatever could move a terminal's cursor, or hide or reorder text. */
  static String printable(String text) {
    var result = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int point = text.codePointAt(at);
      at += Character.charCount(point);
      switch (Character.getType(point)) {
        case Character.CONTROL,
            Character.FORMAT,
            Character.SURROGATE,
            Character.LINE_SEPARATOR,
            Character.PARAGRAPH_SEPARATOR -> {
          for (char unit : Character.toChars(point)) {
            result.append("\\u").append(HexFormat.of().toHexDigits(unit));
          }
        }
        default -> result.appendCodePoint(point);
      }
    }
    return result.toString();
  }
}
