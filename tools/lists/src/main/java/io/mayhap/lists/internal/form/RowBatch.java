package io.mayhap.lists.internal.form;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.lists.internal.Misfit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of a table, each as it was written and followed by the cell that holds its key. */
public final class RowBatch extends Batch {
  /**
   * All three strings hold UTF-8, one byte to a character.
   *
   * @param otherKey another reading of the cell, or nothing
   * @param misfit why the row cannot be read, if it cannot
   */
  public record Row(long line, String text, String key, String otherKey, @Nullable Misfit misfit) {
    public Row(long line, String text, String key) {
      this(line, text, key, "", null);
    }
  }

  private final List<Row> rows;
  private final Form form;
  private final Written entry = new Written();
  private int next;

  public RowBatch(String source, Kind kind, List<Row> rows, Form form) {
    super(source, kind, join(rows), rows.size());
    this.rows = List.copyOf(rows);
    this.form = form;
  }

  private static byte[] join(List<Row> rows) {
    var joined = new StringBuilder();
    for (Row row : rows) {
      joined.append(row.text()).append(row.key());
    }
    return joined.toString().getBytes(ISO_8859_1);
  }

  @Override
  public long firstLine() {
    return rows.getFirst().line();
  }

  @Override
  public void rewind() {
    next = 0;
    keyEnd = 0;
  }

  @Override
  public Written key() {
    return entry.set(bytes, keyStart, keyEnd, false);
  }

  @Override
  public boolean next() {
    if (next == size) {
      return false;
    }
    Row row = rows.get(next++);
    start = keyEnd;
    end = start + row.text().length();
    keyStart = end;
    keyEnd = keyStart + row.key().length();
    line = row.line();
    return true;
  }

  @Override
  public void read(Form.Keys keys) throws Misfit {
    Row row = rows.get(next - 1);
    if (row.misfit() != null) {
      throw row.misfit();
    }
    // The longer reading has kept its quotes or backslashes, and so is the one as written.
    boolean isOtherFirst = row.otherKey().length() > row.key().length();
    if (isOtherFirst) {
      readOther(row, keys);
    }
    form.read(key(), keys);
    if (!isOtherFirst && !row.otherKey().isEmpty()) {
      readOther(row, keys);
    }
  }

  private void readOther(Row row, Form.Keys keys) throws Misfit {
    byte[] other = row.otherKey().getBytes(ISO_8859_1);
    form.read(entry.set(other, 0, other.length, false), keys);
  }
}
