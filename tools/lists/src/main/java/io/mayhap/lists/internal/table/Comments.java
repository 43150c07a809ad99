package io.mayhap.lists.internal.table;

import java.util.regex.Pattern;

/** What a line's looks say about its being a comment. A row may start with '#' too. */
final class Comments {
  /** A mark with a space after it, or a doubled one. Some tools write their header behind "%". */
  private static final Pattern LOOSE = Pattern.compile("\\s*(?:##|(?:#|%%+|//|--)(?:[ \r\n]|$))");

  private static final Pattern MARKS = Pattern.compile("^\\s*(?:#+|%%+|//|--)\\s*");
  private static final Pattern CUTS = Pattern.compile("\t|[,;|](?! )");

  private Comments() {}

  static boolean mayBe(String line) {
    char first = line.isEmpty() ? 'x' : line.charAt(0);
    return first == '#' || ("%/- ".indexOf(first) >= 0 && isLoose(line));
  }

  static boolean isLoose(String line) {
    return LOOSE.matcher(line).lookingAt();
  }

  /** Whether it has no delimiter, or only such as a sentence has. */
  static boolean isProse(String line) {
    return !CUTS.matcher(line).find();
  }

  /** Whether it tells nothing of the rows, even if it should prove to be one. */
  static boolean isEvident(String line) {
    return mayBe(line) && (isLoose(line) || isProse(line));
  }

  static String withoutMarks(String cell) {
    return MARKS.matcher(cell).replaceFirst("");
  }
}
