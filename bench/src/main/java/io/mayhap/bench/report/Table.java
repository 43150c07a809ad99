package io.mayhap.bench.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;

/** Rows and columns. No cell is measured until the table is written, which is done row by row. */
final class Table<R> {
  private static final String NOT_RUN = "–";

  private record Column<R>(String heading, String alignment, Function<R, ?> cell) {}

  private final String caption;
  private final List<R> rows;
  private final List<Column<R>> columns = new ArrayList<>();

  Table(String caption, List<R> rows) {
    this.caption = caption;
    this.rows = rows;
  }

  Table<R> words(String heading, Function<R, ?> cell) {
    columns.add(new Column<>(heading, "---", cell));
    return this;
  }

  Table<R> column(String heading, Function<R, ?> cell) {
    columns.add(new Column<>(heading, "--:", cell));
    return this;
  }

  /** A column in which the rows that this run leaves out have a dash. */
  Table<R> column(String heading, Predicate<R> isRun, Function<R, ?> cell) {
    return column(heading, row -> isRun.test(row) ? cell.apply(row) : NOT_RUN);
  }

  String markdown() {
    var text = new StringBuilder(caption + "\n\n" + line(Column::heading) + "\n");
    text.append(columns.stream().map(Column::alignment).collect(joining("|", "|", "|")));
    rows.forEach(row -> text.append('\n').append(line(column -> column.cell.apply(row))));
    return text.toString();
  }

  private String line(Function<Column<R>, ?> cells) {
    return columns.stream().map(cells).map(Table::cell).collect(joining(" | ", "| ", " |"));
  }

  private static String cell(Object value) {
    return switch (value) {
      case Double measured -> Figure.of(measured).toString();
      case Number count -> String.format(Locale.ROOT, "%,d", count.longValue());
      default -> value.toString();
    };
  }
}
