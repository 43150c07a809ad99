package io.mayhap.lists.internal.form;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.mayhap.lists.internal.Misfit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of a table, each as it was written and followed by the cell that holds its key. */
public final class RowBatch extends Batch {
  public static final int MOST_ROWS = 4096;

  /**
   * The text and the keys hold UTF-8, one byte to a character.
   *
   * @param otherKeys another reading of the cell, and for a query the row's other key cells
   * @param misfit why the row cannot be read, if it cannot
   */
  public record Row(
      long line,
      String text,
      String key,
      List<String> otherKeys,
      String member,
      @Nullable Misfit misfit) {
    public Row(long line, String text, String key) {
      this(line, text, key, List.of(), "", null);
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

  public RowBatch counting(String unit) {
    this.unit = unit;
    return this;
  }

  private static byte[] join(List<Row> rows) {
    var joined = new StringBuilder();
    for (Row row : rows) {
      joined.append(row.text()).append(row.key());
    }
    return joined.toString().getBytes(ISO_8859_1);
  }

  @Override
  public List<RowBatch> byMember() {
    List<RowBatch> parts = new ArrayList<>();
    rows.stream()
        .collect(groupingBy(Row::member, LinkedHashMap::new, toList()))
        .forEach(
            (name, some) -> {
              var part =
                  some.size() == size
                      ? this
                      : new RowBatch(source, kind, some, form).counting(unit);
              part.member = name.isEmpty() ? member : name;
              parts.add(part);
            });
    return parts;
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
    member = row.member().isEmpty() ? member : row.member();
    return true;
  }

  @Override
  public void read(Form.Keys keys) throws Misfit {
    Row row = rows.get(next - 1);
    if (row.misfit() != null) {
      throw row.misfit();
    }
    List<String> others = row.otherKeys();
    // The longer reading has kept its quotes or backslashes, and so is the one as written.
    boolean areOthersFirst = !others.isEmpty() && others.getFirst().length() > row.key().length();
    if (!areOthersFirst) {
      form.read(key(), keys);
    }
    for (String other : others) {
      form.read(entry.set(other.getBytes(ISO_8859_1), 0, other.length(), false), keys);
    }
    if (areOthersFirst) {
      form.read(key(), keys);
    }
  }
}
