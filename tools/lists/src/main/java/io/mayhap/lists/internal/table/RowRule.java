package io.mayhap.lists.internal.table;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.lookalike.Lookalike;
import io.mayhap.lists.options.Dialect;
import io.mayhap.options.KeyType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds each row to its table's number of cells, since a cell that has moved is a wrong key. */
final class RowRule {
  /** The shortest digest that no other cell could pass for. */
  private static final int DIGEST_DIGITS = 32;

  private final TableShape layout;
  private final ListSettings settings;
  private final KeyType type;
  private final boolean rowsArePadded;
  private final List<Character> suspectDelimiters;
  private @Nullable Row above;

  RowRule(TableShape layout, ListSettings settings, KeyType type) {
    this.layout = layout;
    this.settings = settings;
    this.type = type;
    this.rowsArePadded =
        layout.sample().size() > 1
            && layout.sample().stream().allMatch(row -> row.width() > layout.width());
    this.suspectDelimiters = suspectDelimiters(layout, settings);
  }

  void check(Row row) throws Misfit {
    if (layout.syntax() instanceof Grid grid) {
      boolean isWrapped = grid.isWrapped(row, above, layout.column());
      above = row;
      if (isWrapped) {
        throw Grid.notWhole();
      }
    } else if (row.width() > layout.width()) {
      checkLong(row);
    } else if (row.width() < layout.width()) {
      checkShort(row);
    } else if (row.width() == 1) {
      checkOnlyCell(row.cells().getFirst());
    }
    checkIsNoOtherHeader(row);
  }

  /** Some programs end each row with a delimiter, but so does a shifted row whose end is empty. */
  private void checkLong(Row row) throws Misfit {
    int column = layout.column();
    if (type == KeyType.HEX && row.value(column).length() >= DIGEST_DIGITS) {
      return;
    }
    int extra = row.width() - layout.width();
    boolean endsEmpty = isEmpty(row, layout.width(), row.width());
    boolean isVouchedFor = rowsArePadded || settings.dialect == Dialect.CSV;
    boolean isKeyCertain =
        isEmpty(row, column + 1, column + extra + 1) || (isVouchedFor && !hasPunctuation(row));
    if (!endsEmpty || !isKeyCertain) {
      throw wrongWidth(row).and(Advice.QUOTE_THE_CELL);
    }
  }

  /**
   * Some programs leave out a row's last empty cells, but a line break in a cell looks the same.
   */
  private void checkShort(Row row) throws Misfit {
    boolean lacksKey = row.width() <= layout.column();
    boolean isOfAnotherTable = row.width() == 1 && row.text().matches("[^\"]*[,;|\t].*");
    if (isOfAnotherTable || (lacksKey && row.width() == 1)) {
      throw wrongWidth(row).and(Advice.QUOTE_THE_CELL);
    }
    if (lacksKey && settings.dialect != Dialect.CSV) {
      throw wrongWidth(row).and(Advice.QUOTE_THE_CELL).and(Advice.SHORT_ROWS);
    }
  }

  private void checkOnlyCell(Row.Cell cell) throws Misfit {
    for (char delimiter : suspectDelimiters) {
      if (cell.raw().indexOf(delimiter) >= 0
          && !cell.isQuoted()
          && !Lookalike.isPunctuation(TableLines.decoded(cell.raw()), delimiter)) {
        throw new Misfit(
            "the table has one column, but this row has %s in it"
                .formatted(delimiter == '\t' ? "a tab" : "'" + delimiter + "'"),
            Advice.FIRST_CELL,
            Advice.WHOLE_ROW);
      }
    }
  }

  /** Exports that were joined may have their columns in another order. */
  private void checkIsNoOtherHeader(Row row) throws Misfit {
    Row header = layout.header();
    if (header == null || row.width() < 2) {
      return;
    }
    String name = header.value(layout.column()).strip();
    for (int column = 0; column < row.width(); column++) {
      if (column != layout.column()
          && !name.isEmpty()
          && row.value(column).strip().equalsIgnoreCase(name)
          && isName(row.value(layout.column()).strip(), header)) {
        throw new Misfit(
            "this is a header whose columns differ from the first", Advice.SEPARATE_INPUTS);
      }
    }
  }

  /** Whether a key cell holds the name of a column, or a bare word where the first key was none. */
  private boolean isName(String key, Row header) {
    String words = "[\\p{Alpha}_ ]+";
    return header.cells().stream().anyMatch(cell -> cell.value().strip().equalsIgnoreCase(key))
        || (key.matches(words)
            && layout.sample().stream()
                .limit(1)
                .anyMatch(row -> row.value(layout.column()).matches(".*[\\d@].*")));
  }

  private boolean hasPunctuation(Row row) {
    String spaced = layout.syntax().delimiter() + " ";
    Row header = layout.header();
    return row.cells().stream()
            .limit(layout.column() + 1L)
            .anyMatch(cell -> !cell.raw().isEmpty() && row.text().contains(cell.raw() + spaced))
        && (header == null || !header.text().contains(spaced));
  }

  private Misfit wrongWidth(Row row) {
    return new Misfit(
        "this row has %s where the table has %d"
            .formatted(row.width() == 1 ? "one cell" : row.width() + " cells", layout.width()));
  }

  private static boolean isEmpty(Row row, int from, int to) {
    return row.cells().subList(from, to).stream().allMatch(cell -> cell.raw().isBlank());
  }

  /** In a table of one column, the characters that may yet prove to be its delimiter. */
  private static List<Character> suspectDelimiters(TableShape layout, ListSettings settings) {
    if (settings.delimiter != null) {
      return List.of();
    }
    if (layout.syntax() instanceof Delimited syntax && syntax.hasEscapes()) {
      return List.of('\t');
    }
    // Whatever a writer has put quotes around is its delimiter.
    List<Character> quoted =
        FirstRows.DELIMITERS.stream()
            .filter(
                delimiter ->
                    layout.sample().stream()
                        .map(row -> row.cells().getFirst())
                        .anyMatch(cell -> cell.isQuoted() && cell.raw().indexOf(delimiter) >= 0))
            .toList();
    return quoted.isEmpty() ? FirstRows.DELIMITERS : quoted;
  }
}
