package io.mayhap.lists.internal.table;

import java.io.IOException;
import java.util.regex.Pattern;

/** Tells one table's comments from its rows. A line that could be either is a row. */
final class Comments {
  /** A digest or id, even a spoilt one, which must pass for neither a header nor a comment. */
  private static final Pattern TYPED_KEY =
      Pattern.compile("(?s)[-+#=\"\\s\302\240]*[0-9].*|\\p{XDigit}+|.*\\p{XDigit}{8}.*");

  /** A mark with a space after it, or a doubled one. Some tools write their header behind "%". */
  private static final Pattern LOOSE = Pattern.compile("\\s*(?:##|(?:#|%%+|//|--)(?:[ \r\n]|$))");

  private static final Pattern MARKS = Pattern.compile("^\\s*(?:#+|%%+|//|--)\\s*");
  private static final Pattern CUTS = Pattern.compile("\t|[,;|](?! )");

  private final TableShape layout;
  private final boolean isTyped;
  private final boolean rowsHaveMarks;
  private final boolean rowsAreProse;

  Comments(TableShape layout, boolean isTyped) {
    this.layout = layout;
    this.isTyped = isTyped;
    this.rowsHaveMarks =
        layout.sample().stream()
            .anyMatch(row -> mayBe(row.text()) && row.width() == layout.width());
    this.rowsAreProse = layout.sample().stream().allMatch(row -> isProse(row.text()));
  }

  static boolean resemblesTypedKey(String cell) {
    return TYPED_KEY.matcher(cell).matches();
  }

  boolean isComment(TableLines lines, int ahead) throws IOException {
    String line = lines.text(ahead);
    if (!mayBe(line) || layout.syntax() instanceof Grid) {
      return false;
    }
    Row row = layout.syntax().cut(lines, ahead, 1);
    boolean isLoose = isLoose(line);
    boolean fits = row.fault() == null && row.width() == layout.width();
    if (isTyped) {
      String cell = row.value(layout.column());
      return isLoose ? !fits || !cell.matches("[\\p{XDigit}-]+") : !resemblesTypedKey(cell);
    }
    boolean mayBeEscaped = line.endsWith("\\") || line.contains("\\" + layout.syntax().delimiter());
    if (row.fault() != null || mayBeEscaped) {
      // It may be a row that goes on in the next line, or that another dialect would cut right.
      return isLoose && !mayBeEscaped && isProse(line);
    }
    if (fits) {
      boolean isSentence =
          row.width() > 1
              && isProse(line)
              && row.cells().stream().allMatch(cell -> cell.value().matches(".*\\p{Alpha}.*"));
      return isLoose && isSentence && !rowsAreProse;
    }
    // What is left may be a row with a cell too few or too many, such as "#1001".
    boolean startsWithWord = line.length() == 1 || Character.isLetter(line.charAt(1));
    boolean couldHoldKey = row.width() > layout.column() && !row.value(0).strip().contains(" ");
    return isLoose || (startsWithWord && !couldHoldKey && !rowsHaveMarks);
  }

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
