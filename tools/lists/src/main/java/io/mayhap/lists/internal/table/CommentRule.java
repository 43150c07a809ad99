package io.mayhap.lists.internal.table;

import java.io.IOException;
import java.util.regex.Pattern;

/** Tells one table's comments from its rows. A line that could be either is a row. */
final class CommentRule {
  /** A digest or id, even a spoilt one, which must pass for neither a header nor a comment. */
  private static final Pattern TYPED_KEY =
      Pattern.compile("(?s)[-+#=\"\\s\302\240]*[0-9].*|\\p{XDigit}+|.*\\p{XDigit}{8}.*");

  private final TableShape layout;
  private final boolean isTyped;
  private final boolean rowsHaveMarks;
  private final boolean rowsAreProse;

  CommentRule(TableShape layout, boolean isTyped) {
    this.layout = layout;
    this.isTyped = isTyped;
    this.rowsHaveMarks =
        layout.sample().stream()
            .anyMatch(row -> Comments.mayBe(row.text()) && row.width() == layout.width());
    this.rowsAreProse = layout.sample().stream().allMatch(row -> Comments.isProse(row.text()));
  }

  static boolean resemblesTypedKey(String cell) {
    return TYPED_KEY.matcher(cell).matches();
  }

  boolean isComment(TableLines lines, int ahead) throws IOException {
    String line = lines.text(ahead);
    if (!Comments.mayBe(line) || layout.syntax() instanceof Grid) {
      return false;
    }
    Row row = layout.syntax().cut(lines, ahead, 1);
    boolean isLoose = Comments.isLoose(line);
    boolean fits = row.fault() == null && row.width() == layout.width();
    if (isTyped) {
      String cell = row.value(layout.column());
      return isLoose ? !fits || !cell.matches("[\\p{XDigit}-]+") : !resemblesTypedKey(cell);
    }
    boolean mayBeEscaped = line.endsWith("\\") || line.contains("\\" + layout.syntax().delimiter());
    if (row.fault() != null || mayBeEscaped) {
      // It may be a row that goes on in the next line, or that another dialect would cut right.
      return isLoose && !mayBeEscaped && Comments.isProse(line);
    }
    if (fits) {
      boolean isSentence =
          row.width() > 1
              && Comments.isProse(line)
              && row.cells().stream().allMatch(cell -> cell.value().matches(".*\\p{Alpha}.*"));
      return isLoose && isSentence && !rowsAreProse;
    }
    // What is left may be a row with a cell too few or too many, such as "#1001".
    boolean startsWithWord = line.length() == 1 || Character.isLetter(line.charAt(1));
    boolean couldHoldKey = row.width() > layout.column() && !row.value(0).strip().contains(" ");
    return isLoose || (startsWithWord && !couldHoldKey && !rowsHaveMarks);
  }
}
