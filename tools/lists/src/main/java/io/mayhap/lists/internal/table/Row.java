package io.mayhap.lists.internal.table;

import io.mayhap.lists.internal.Misfit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One or more lines, cut into cells.
 *
 * @param text as it was written, less its last line ending
 * @param fault why it cannot be cut; it then has one line, and only the cells before the fault
 */
record Row(int lines, String text, List<Cell> cells, @Nullable Misfit fault) {
  /**
   * One cell.
   *
   * @param value what it means; nothing for a null
   * @param raw as it was written, with its quotes and backslashes
   */
  record Cell(String value, String raw) {
    boolean isQuoted() {
      return raw.length() > value.length() && raw.startsWith("\"");
    }
  }

  int width() {
    return cells.size();
  }

  int filled() {
    int filled = 0;
    for (Cell cell : cells) {
      filled += cell.raw().isBlank() || (cell.isQuoted() && cell.value().isEmpty()) ? 0 : 1;
    }
    return filled;
  }

  /** The cell's value, or nothing if the row is shorter. */
  String value(int column) {
    return column < width() ? cells.get(column).value() : "";
  }
}
