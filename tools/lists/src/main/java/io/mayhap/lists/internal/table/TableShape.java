package io.mayhap.lists.internal.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the top of a table shows.
 *
 * @param column counted from 0
 * @param width how many cells a row has
 * @param linesAbove the titles, comments and header before the first row
 * @param sample some of the first rows
 */
record TableShape(
    Syntax syntax, int column, int width, @Nullable Row header, int linesAbove, List<Row> sample) {
  TableShape forColumn(int other) {
    return new TableShape(syntax, other, width, header, linesAbove, sample);
  }
}
