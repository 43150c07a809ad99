package io.mayhap.lists.internal.table;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Column;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * Lays out a table whose column has only a number. Nothing says whether its first row is a header.
 * Losing a key is the worse mistake, so it is one only if the user says so, or if it has a word
 * where a digest or an id belongs.
 */
final class NumberedColumn {
  private final TableLines lines;
  private final FirstRows sample;
  private final ListSettings settings;
  private final boolean isTyped;
  private final int column;

  NumberedColumn(TableLines lines, FirstRows sample, ListSettings settings, boolean isTyped) {
    this.lines = lines;
    this.sample = sample;
    this.settings = settings;
    this.isTyped = isTyped;
    this.column = settings.columns.stream().mapToInt(Column::number).min().orElseThrow() - 1;
  }

  TableShape find() throws IOException, Misfit {
    Syntax syntax = commonSyntax();
    List<Row> rows = sample.rows(syntax, 0);
    int width = syntax instanceof Grid grid ? grid.width() : FirstRows.commonWidth(rows).getKey();
    if (width == 1
        && syntax instanceof Delimited
        && syntax.delimiter() != ListSettings.NO_DELIMITER) {
      // The user has named a delimiter that only some rows have.
      width = Math.max(2, rows.stream().mapToInt(Row::width).max().orElse(1));
    }
    if (column >= width) {
      throw new Misfit("there is no column " + (column + 1) + ", since its rows have " + width);
    }
    if (syntax instanceof Grid grid) {
      int above = grid.headerLine() + 1;
      Row header = sample.rowAt(grid, grid.headerLine());
      return new TableShape(grid, column, width, header, above, sample.rows(grid, above));
    }
    return belowHeader(new TableShape(syntax, column, width, null, 0, rows));
  }

  private TableShape belowHeader(TableShape bare) throws IOException {
    var comments = new Comments(bare, isTyped);
    Row header = null;
    int above = 0;
    boolean sawComment = false;
    for (int ahead = 0; ahead < lines.ready(); ) {
      Row row = sample.rowAt(bare.syntax(), ahead);
      boolean isComment = comments.isComment(lines, ahead);
      boolean isTitle = row.width() == 1 && column > 0;
      sawComment |= isComment;
      if (!isComment && !isTitle && row.filled() > 0 && !row.text().matches("sep=.")) {
        // What seemed the header was a title, if it fills one cell of many or an empty row follows.
        boolean settled =
            header != null && (header.filled() > 1 || bare.width() == 1) && ahead == above;
        // The header that the user means may have been one of the comments.
        boolean isClaimed = settings.header && header == null && !(sawComment && holdsData(row));
        if (settled || !(isTyped ? holdsNoKey(row) || (isClaimed && !sawComment) : isClaimed)) {
          break;
        }
        header = row;
      }
      ahead += isComment ? 1 : row.lines();
      above = row.filled() > 0 ? ahead : above;
    }
    int width = header == null ? bare.width() : Math.max(bare.width(), header.width());
    return new TableShape(
        bare.syntax(), column, width, header, above, sample.rows(bare.syntax(), above));
  }

  private static boolean holdsData(Row row) {
    return row.cells().stream().anyMatch(cell -> cell.value().matches("(?s)\\d.*|.*@.*"));
  }

  private boolean holdsNoKey(Row row) {
    List<String> cells =
        settings.columns.stream().map(each -> row.value(each.number() - 1).strip()).toList();
    return cells.stream().noneMatch(Comments::resemblesTypedKey)
        && (!cells.contains("") || row.filled() == 1);
  }

  /** The delimiter that cuts the most rows, and most of the rows, into one number of cells. */
  private Syntax commonSyntax() throws IOException, Misfit {
    List<Syntax> candidates = sample.candidates();
    if (candidates.size() == 1) {
      return candidates.getFirst();
    }
    Syntax best = sample.cutBy(ListSettings.NO_DELIMITER);
    long bestRows = 0;
    Syntax rival = null;
    for (Syntax syntax : candidates) {
      Map.Entry<Integer, Long> common = FirstRows.commonWidth(sample.rows(syntax, 0));
      if (common.getKey() > 1 && common.getValue() > bestRows) {
        best = syntax;
        bestRows = common.getValue();
        // A database parts its cells by tabs unless it is told otherwise, so this may be one
        // column.
        boolean isExport = syntax instanceof Delimited delimited && delimited.hasEscapes();
        rival = isExport && syntax.delimiter() != '\t' ? candidates.getFirst() : null;
      } else if (common.getKey() > 1 && common.getValue() == bestRows && best.delimiter() != '\t') {
        // Cells often hold the other three, and hardly ever tabs.
        rival = syntax;
      }
    }
    if (rival != null) {
      throw new Misfit(
          "both %s and %s could part its cells".formatted(nameOf(best), nameOf(rival)),
          Advice.DELIMITER);
    }
    return best;
  }

  private static String nameOf(Syntax syntax) {
    return syntax.delimiter() == '\t' ? "tab" : "'" + syntax.delimiter() + "'";
  }
}
