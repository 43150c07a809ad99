package io.mayhap.cli.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;

/** Rows of a table, each as it was written and followed by the cell that holds its key. */
final class RowBatch extends Batch {
  /** Both strings hold UTF-8, one byte to a character. */
  record Row(long line, String text, String key) {}

  private final int[] textEnds;
  private final int[] keyEnds;
  private final long[] lines;
  private int next;

  RowBatch(String source, Kind kind, List<Row> rows) {
    super(source, kind, join(rows));
    textEnds = new int[rows.size()];
    keyEnds = new int[rows.size()];
    lines = new long[rows.size()];
    int at = 0;
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      textEnds[i] = at + row.text().length();
      at = textEnds[i] + row.key().length();
      keyEnds[i] = at;
      lines[i] = row.line();
    }
  }

  private static byte[] join(List<Row> rows) {
    var joined = new StringBuilder();
    for (Row row : rows) {
      joined.append(row.text()).append(row.key());
    }
    return joined.toString().getBytes(ISO_8859_1);
  }

  @Override
  public boolean next() {
    if (next == lines.length) {
      return false;
    }
    start = keyEnd;
    end = textEnds[next];
    keyStart = end;
    keyEnd = keyEnds[next];
    line = lines[next++];
    return true;
  }

  @Override
  public int printedLength() {
    return bytes.length + lines.length;
  }

  @Override
  String rangePrefix() {
    return "";
  }
}
