package io.mayhap.lists.internal.table;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Column;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the header that has a column's name. Only titles and comments may stand above it. */
final class NamedColumn {
  private static final int MOST_TITLES = 100;

  /** The first few and the last few that hold the name. Trying all would take quadratic time. */
  private static final int MOST_COMMENTS_TRIED = 6;

  private static final int LONGEST_QUOTED_HEADER = 200;

  private record Header(int ahead, Syntax syntax, Row row, List<Integer> columns) {
    int below() {
      return ahead + row.lines();
    }
  }

  private final TableLines lines;
  private final FirstRows sample;
  private final Column column;
  private final String name;
  private final boolean isDelimiterNamed;
  private final List<Syntax> syntaxes;

  NamedColumn(TableLines lines, FirstRows sample, Column column, boolean isDelimiterNamed) {
    this.lines = lines;
    this.sample = sample;
    this.column = column;
    this.name = column.name();
    this.isDelimiterNamed = isDelimiterNamed;
    this.syntaxes = sample.candidates();
  }

  static List<Integer> columnsNamed(Column column, Row header) {
    return IntStream.range(0, header.width())
        .filter(i -> isNamed(header.value(i), column))
        .boxed()
        .toList();
  }

  private static boolean isNamed(String cell, Column column) {
    String text = TableLines.decoded(cell);
    return column.isNamed(text) || column.isNamed(Comments.withoutMarks(text));
  }

  TableShape find() throws IOException, Misfit {
    Deque<Header> inComments = new ArrayDeque<>();
    Header bare = null;
    // Once a comment can serve as the header, no line is waited for.
    for (int ahead = 0, titles = 0;
        bare == null
            && titles < MOST_TITLES
            && (inComments.isEmpty() ? lines.peek(ahead) != null : ahead < lines.ready());
        ahead++) {
      String line = lines.text(ahead);
      boolean isComment = Comments.mayBe(line) && line.strip().length() > name.length();
      titles += isComment ? 0 : 1;
      Header header = isComment && !mayHoldName(line) ? null : headerAt(ahead);
      if (header != null && isComment) {
        inComments.addFirst(header);
        if (inComments.size() > MOST_COMMENTS_TRIED) {
          inComments.remove(List.copyOf(inComments).get(MOST_COMMENTS_TRIED / 2));
        }
      } else if (header != null) {
        bare = header.row().filled() == 1 ? headerBelowTitle(header) : header;
      }
    }
    Header commented = null;
    for (Header header : inComments) {
      commented =
          commented == null && fitsItsRows(header) && isFirstRow(header) ? header : commented;
    }
    if (bare != null && isFirstRow(bare) && !contradicts(commented, bare)) {
      return under(bare);
    }
    if (commented == null) {
      throw notFound();
    }
    return under(commented);
  }

  /** Spares most of a long licence the cutting into cells. */
  private boolean mayHoldName(String line) {
    String word = name.strip().split("\\s", 2)[0].toLowerCase(Locale.ROOT);
    return TableLines.decoded(line).toLowerCase(Locale.ROOT).contains(word);
  }

  private @Nullable Header headerAt(int ahead) throws IOException {
    Header widest = null;
    for (Syntax syntax : syntaxes) {
      Row row = withoutLoneMark(sample.rowAt(syntax, ahead), syntax);
      List<Integer> columns = columnsNamed(column, row);
      if (!columns.isEmpty() && (widest == null || row.width() > widest.row().width())) {
        widest = new Header(ahead, syntax, row, columns);
      }
    }
    return widest;
  }

  /** Where spaces part the cells, the mark before a commented header would pass for a column. */
  private static Row withoutLoneMark(Row row, Syntax syntax) {
    return syntax.delimiter() == ' '
            && row.width() > 1
            && Comments.isLoose(row.text())
            && Comments.withoutMarks(row.value(0)).isEmpty()
        ? new Row(row.lines(), row.text(), row.cells().subList(1, row.width()), row.fault())
        : row;
  }

  /** The column's name alone on a line is a title, if a wider header with that name follows. */
  private Header headerBelowTitle(Header alone) throws IOException {
    int last = Math.min(lines.ready(), alone.below() + FirstRows.ROWS);
    for (int ahead = alone.below(); ahead < last; ahead++) {
      Header header = headerAt(ahead);
      if (header != null && header.row().filled() > 1 && fitsItsRows(header)) {
        return isFirstRow(header) ? header : alone;
      }
    }
    return alone;
  }

  private boolean fitsItsRows(Header header) throws IOException {
    List<Row> rows = sample.rows(header.syntax(), header.below());
    return rows.isEmpty() || rows.stream().anyMatch(row -> row.width() == header.row().width());
  }

  /**
   * A row further down may hold the name as a value, and all above it would be lost. So a line
   * above must not look like a row of the same table, unless it is a title that an empty line sets
   * off.
   */
  private boolean isFirstRow(Header header) throws IOException {
    Syntax syntax = header.syntax();
    List<Row> above = new ArrayList<>();
    for (int ahead = 0; ahead < header.ahead(); ahead++) {
      if (!Comments.isEvident(lines.text(ahead)) && !syntax.isFrame(lines.text(ahead))) {
        above.add(sample.rowAt(syntax, ahead));
      }
    }
    List<Row> alike = above.stream().filter(row -> isAlike(row, header.row())).toList();
    if (alike.isEmpty()) {
      return true;
    }
    boolean isDoubleSpaced = header.below() < lines.ready() && lines.text(header.below()).isBlank();
    boolean areTitles =
        alike.size() == 1 || alike.stream().allMatch(row -> row.filled() < header.row().filled());
    return areTitles && above.getLast().filled() == 0 && !isDoubleSpaced;
  }

  private static boolean isAlike(Row row, Row header) {
    boolean isSentence =
        header.width() > 1 && Comments.isProse(row.text()) && !Comments.isProse(header.text());
    boolean isRemark = Comments.mayBe(row.text()) && row.width() != header.width();
    return row.width() >= header.width()
        && 2 * row.filled() > header.filled()
        && !isSentence
        && !isRemark
        && !row.text().matches("sep=.");
  }

  /** Under a header in a comment, the name in another column of the first row is a value. */
  private static boolean contradicts(@Nullable Header commented, Header header) {
    return commented != null
        && commented.row().width() == header.row().width()
        && !commented.columns().equals(header.columns())
        && !Comments.isProse(commented.row().text());
  }

  private TableShape under(Header header) throws IOException, Misfit {
    List<Integer> columns = header.columns();
    if (columns.size() > 1) {
      throw new Misfit(
          "columns %d and %d are both named \"%s\""
              .formatted(columns.get(0) + 1, columns.get(1) + 1, name),
          Advice.COLUMN_BY_NUMBER);
    }
    int width = header.row().width();
    Syntax syntax =
        width == 1 && !isDelimiterNamed && header.syntax() instanceof Delimited
            ? sample.cutBy(ListSettings.NO_DELIMITER)
            : header.syntax();
    List<Row> rows = sample.rows(syntax, header.below());
    return new TableShape(syntax, columns.getFirst(), width, header.row(), header.below(), rows);
  }

  private Misfit notFound() throws IOException {
    String problem = "no column is named \"" + name + "\"";
    Row likely = null;
    for (Syntax syntax : syntaxes) {
      for (Row row : sample.rows(syntax, 0)) {
        likely = likely == null || row.filled() > likely.filled() ? row : likely;
      }
    }
    if (likely == null) {
      return new Misfit(problem);
    }
    if (!columnsNamed(column, likely).isEmpty()) {
      return new Misfit(
          "the row that holds \"" + name + "\" may be data, since a line above it looks like a row",
          Advice.HEADER_FIRST);
    }
    String names =
        TableLines.decoded(
            likely.cells().stream().map(Row.Cell::value).collect(Collectors.joining(", ")));
    if (names.indexOf('\uFFFD') >= 0 || names.indexOf(0) >= 0) {
      return new Misfit(problem + ", and the header is not UTF-8", Advice.ENCODING);
    }
    return new Misfit(
        problem
            + " in the header, which seems to be: "
            + names.substring(0, Math.min(names.length(), LONGEST_QUOTED_HEADER)),
        Advice.COLUMN_FROM_HEADER);
  }
}
