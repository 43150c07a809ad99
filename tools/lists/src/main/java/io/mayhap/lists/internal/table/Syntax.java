package io.mayhap.lists.internal.table;

import java.io.IOException;

/** One way to cut lines into rows and cells. */
sealed interface Syntax permits Delimited, Grid {
  char delimiter();

  /** The row that starts so far ahead, in a line that is ready. */
  Row cut(TableLines lines, int ahead, int mostLines) throws IOException;

  /** Whether the line only draws the table, or ends it. */
  boolean isFrame(String line);
}
