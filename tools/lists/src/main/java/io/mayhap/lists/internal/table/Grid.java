package io.mayhap.lists.internal.table;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.table.Row.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A table that is drawn for people, with bars and rules, as psql, mysql and Markdown draw one.
 *
 * @param headerLine how far down its header stands
 * @param bordered whether its rows start and end with a bar
 */
public record Grid(int headerLine, String rule, int width, boolean bordered) implements Syntax {
  /** A prompt and a caption may stand above it. */
  public static final int LINES_SEARCHED = 6;

  private static final int SQLITE_CELL = 60;

  /** The box-drawing characters, as UTF-8 with one byte to a character. */
  private static final String BOX_BAR = "\342\224\202";

  private static final Pattern RULE =
      Pattern.compile("[+|: ]*+--[-+|: ]*+|\342[\224\225][^\202][\342\224\225\200-\277]*+");
  private static final Pattern SPACED_BAR = Pattern.compile("(?<=[ +])\\|(?= |$)");
  private static final Pattern ROW_COUNT = Pattern.compile("\\d+ rows? in set.*");

  /** The grid that these first lines start, or null. They hold one byte to a character. */
  public static @Nullable Grid of(List<String> lines) {
    for (int at = 1; at < Math.min(lines.size(), LINES_SEARCHED); at++) {
      String header = lines.get(at - 1).replace(BOX_BAR, "|");
      String rule = lines.get(at);
      // With one column, psql draws no bar, and only its padding tells it from an underlined title.
      boolean isPadded = header.startsWith(" ") && rule.length() >= header.length() - 1;
      if ((header.contains("|") || (isPadded && !header.isBlank()))
          && RULE.matcher(rule).matches()) {
        boolean bordered = header.stripLeading().startsWith("|");
        return new Grid(at - 1, rule, inside(header, bordered).split("\\|", -1).length, bordered);
      }
    }
    return null;
  }

  @Override
  public char delimiter() {
    return '|';
  }

  /** A row of dashes has a space before them, which the rules lack unless they match the first. */
  @Override
  public boolean isFrame(String line) {
    return line.equals(rule)
        || (!line.startsWith(" ") && !line.startsWith("| ") && RULE.matcher(line).matches())
        || Delimited.isRowCount(line)
        || ROW_COUNT.matcher(line).matches();
  }

  @Override
  public Row cut(TableLines lines, int ahead, int mostLines) {
    String text = lines.text(ahead);
    String inside = inside(text.replace(BOX_BAR, "|"), bordered);
    boolean isMarkdown = rule.startsWith("|");
    String[] pieces =
        width == 1 ? new String[] {inside} : inside.split(isMarkdown ? "(?<!\\\\)\\|" : "\\|", -1);
    if (pieces.length > width) {
      pieces = SPACED_BAR.split(inside, -1);
    }
    List<Cell> cells = new ArrayList<>();
    for (String piece : pieces) {
      cells.add(new Cell(isMarkdown ? piece.strip().replace("\\|", "|") : piece.strip(), piece));
    }
    boolean isWhole = pieces.length == width && (!bordered || inside.length() < text.length() - 1);
    return new Row(1, text, cells, isWhole || text.isBlank() ? null : notWhole());
  }

  /**
   * Whether the key goes on below, or from above. psql marks that with a plus at the cell's edge.
   */
  boolean isWrapped(Row row, @Nullable Row above, int column) {
    if (bordered) {
      return above != null && continuesSqliteCell(row, above, column);
    }
    boolean isAtEdge =
        column < width - 1 || TableLines.decoded(row.text()).length() == rule.length();
    return isAtEdge && row.cells().get(column).raw().endsWith("+");
  }

  /**
   * sqlite3 breaks a long cell with no mark, and leaves the shorter cells beside its rest empty.
   */
  private boolean continuesSqliteCell(Row row, Row above, int column) {
    return TableLines.decoded(above.cells().get(column).raw()).length() == SQLITE_CELL + 2
        && TableLines.decoded(above.value(column)).length() >= SQLITE_CELL - 1
        && !row.value(column).isEmpty()
        && (row.filled() < above.filled()
            || above.cells().stream()
                .allMatch(
                    cell -> cell.value().isEmpty() || cell.value().length() >= SQLITE_CELL - 1));
  }

  static Misfit notWhole() {
    return new Misfit(
        "a cell of this row holds a bar or a line break, or was wrapped", Advice.QUOTE_THE_CELL);
  }

  private static String inside(String line, boolean bordered) {
    String bare = line.strip();
    return bordered && bare.length() > 1 && bare.startsWith("|") && bare.endsWith("|")
        ? bare.substring(1, bare.length() - 1)
        : line;
  }
}
