package io.mayhap.lists.internal.table;

import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.options.Dialect;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The first rows of a table, as far as they have arrived, under each syntax that it might have. */
final class FirstRows {
  static final int ROWS = 50;
  static final List<Character> DELIMITERS = List.of('\t', ',', ';', '|');

  private static final int MOST_LINES_IN_A_ROW = 20;

  private final TableLines lines;
  private final ListSettings settings;
  private final boolean exact;

  FirstRows(TableLines lines, ListSettings settings, boolean exact) {
    this.lines = lines;
    this.settings = settings;
    this.exact = exact;
  }

  /** The syntaxes to choose from. */
  List<Syntax> candidates() {
    Character named = settings.delimiter;
    Grid grid = named == null || named == '|' ? grid() : null;
    if (grid != null) {
      return List.of(grid);
    }
    return (named == null ? DELIMITERS : List.of(named)).stream().map(this::cutBy).toList();
  }

  Syntax cutBy(char delimiter) {
    return new Delimited(
        delimiter, settings.dialect == null ? Dialect.CSV : settings.dialect, exact);
  }

  /** A row whose quotes are at fault is cut without them. Reading it will tell of the fault. */
  Row rowAt(Syntax syntax, int ahead) throws IOException {
    int mostLines = Comments.isEvident(lines.text(ahead)) ? 1 : MOST_LINES_IN_A_ROW;
    Row row = syntax.cut(lines, ahead, mostLines);
    return row.fault() == null || syntax instanceof Grid
        ? row
        : new Delimited(syntax.delimiter(), Dialect.PLAIN, exact).cut(lines, ahead, 1);
  }

  /** The first rows from so far ahead. Evident comments count only if there is nothing else. */
  List<Row> rows(Syntax syntax, int from) throws IOException {
    return rows(syntax, from, ROWS, row -> row.filled() > 0);
  }

  List<Row> rows(Syntax syntax, int from, int most, Predicate<Row> isWanted) throws IOException {
    List<Row> rows = new ArrayList<>();
    List<Row> comments = new ArrayList<>();
    for (int ahead = from, count; ahead < lines.ready() && rows.size() < most; ahead += count) {
      String line = lines.text(ahead);
      List<Row> kept = Comments.isEvident(line) ? comments : rows;
      count = 1;
      if (kept.size() < most && !syntax.isFrame(line)) {
        Row row = rowAt(syntax, ahead);
        count = row.lines();
        if (isWanted.test(row)) {
          kept.add(row);
        }
      }
    }
    return rows.isEmpty() ? comments : rows;
  }

  /** The commonest number of cells, the larger of two that tie, and how many rows have it. */
  static Map.Entry<Integer, Long> commonWidth(List<Row> rows) {
    return rows.stream()
        .collect(Collectors.groupingBy(Row::width, Collectors.counting()))
        .entrySet()
        .stream()
        .max(
            Comparator.<Map.Entry<Integer, Long>>comparingLong(Map.Entry::getValue)
                .thenComparing(Map.Entry::getKey))
        .orElse(Map.entry(1, 0L));
  }

  private @Nullable Grid grid() {
    List<String> first = new ArrayList<>();
    for (int ahead = 0; ahead < Math.min(lines.ready(), Grid.LINES_SEARCHED); ahead++) {
      first.add(lines.text(ahead));
    }
    return Grid.of(first);
  }
}
