package io.mayhap.lists.internal.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.files.Origin;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.RowBatch;
import io.mayhap.lists.internal.lookalike.Looks;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.Chunker;
import io.mayhap.lists.internal.text.Top;
import io.mayhap.lists.results.Skipped;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one table, for keys of one type, into batches of rows. */
public final class TableReader {
  private static final int ROWS_IN_A_BATCH = 4096;
  private static final int KEYS_IN_TOP = 1000;

  private final Origin source;
  private final TableLines lines;
  private final ListSettings settings;
  private final KeyType type;
  private final SkipCounts tally;
  private final TableShape layout;
  private final CommentRule comments;
  private final RowRule shape;
  private final DialectRule dialect;

  /** Counted from 0; -1 if the keys are no ranges. */
  private final int endColumn;

  private boolean isStarted;

  /** Lays the table out from its top, and takes no line yet. */
  public TableReader(
      Origin source, TableLines lines, ListSettings settings, KeyType type, SkipCounts tally)
      throws IOException, Misfit {
    this.source = source;
    this.lines = lines;
    this.settings = settings;
    this.type = type;
    this.tally = tally;
    var sample = new FirstRows(lines, settings, type == KeyType.BYTES);
    String name = settings.columnName;
    this.layout =
        name == null
            ? new NumberedColumn(lines, sample, settings, isTyped() || settings.hasRanges()).find()
            : new NamedColumn(lines, sample, name, settings.delimiter != null).find();
    this.comments = new CommentRule(layout, isTyped());
    this.shape = new RowRule(layout, settings, type);
    this.dialect =
        new DialectRule(
            layout,
            settings.dialect,
            !isTyped() && type != KeyType.HOST,
            source.plainName().endsWith(".csv"));
    this.endColumn = findEndColumn();
  }

  /** The first keys, which in a sparse column lie far apart, as if they were lines. */
  public Top top() throws IOException {
    int column = layout.column();
    var keys = new StringBuilder();
    for (Row row :
        new FirstRows(lines, settings, type == KeyType.BYTES)
            .rows(
                layout.syntax(),
                layout.linesAbove(),
                KEYS_IN_TOP,
                each -> !each.value(column).isBlank() && !isNull(each.value(column)))) {
      keys.append(row.value(column).replace('\n', ' ')).append('\n');
    }
    var top = new Top();
    top.add(new Chunk(keys.append('\n').toString().getBytes(ISO_8859_1), 1));
    return top;
  }

  /** The first rows, if nothing but their looks says that they have one cell each. */
  public List<Top.Line> sampledUncutRows() {
    boolean isGuess =
        layout.syntax().delimiter() == ListSettings.NO_DELIMITER
            && settings.delimiter == null
            && settings.dialect == null
            && settings.columnName == null;
    return layout.sample().stream()
        .filter(row -> isGuess && !row.cells().getFirst().isQuoted())
        .map(row -> row.text().getBytes(ISO_8859_1))
        .map(bytes -> Top.line(0, bytes, 0, bytes.length))
        .toList();
  }

  /** The header or some rows; null at the end. It waits for no line once it has a row. */
  public @Nullable Batch next(Form form) throws IOException {
    if (!isStarted) {
      isStarted = true;
      skipToFirstRow();
      Row header = layout.header();
      if (header != null) {
        var row = new RowBatch.Row(lines.number() - 1, header.text(), "");
        return new RowBatch(source.name(), Batch.Kind.HEADER, List.of(row), form);
      }
    }
    List<RowBatch.Row> rows = new ArrayList<>();
    for (int bytes = 0; lines.peek(0) != null; ) {
      int taken = 1;
      if (isFrame(lines.text(0))) {
        tally.add(Skipped.TABLE_FRAME, 1);
      } else if (comments.isComment(lines, 0)) {
        tally.add(Skipped.COMMENT, 1);
      } else {
        Row row = layout.syntax().cut(lines, 0, Integer.MAX_VALUE);
        if (row.fault() != null || row.filled() > 0 || !dialect.otherKey(row).isEmpty()) {
          rows.add(keyed(row));
          bytes += row.text().length();
        }
        taken = row.lines();
      }
      lines.advance(taken);
      boolean isFull = rows.size() == ROWS_IN_A_BATCH || bytes >= Chunker.CHUNK_BYTES;
      if (!rows.isEmpty() && (isFull || lines.ready() == 0 || rows.getLast().misfit() != null)) {
        return new RowBatch(source.name(), Batch.Kind.ROWS, rows, form);
      }
    }
    return null;
  }

  private void skipToFirstRow() {
    for (int ahead = 0; ahead < layout.linesAbove(); ahead++) {
      String line = lines.text(ahead);
      tally.add(
          Comments.mayBe(line) ? Skipped.COMMENT : Skipped.TABLE_FRAME, line.isBlank() ? 0 : 1);
    }
    lines.advance(layout.linesAbove());
  }

  private int findEndColumn() throws Misfit {
    int column = settings.endColumnNumber - 1;
    String name = settings.endColumnName;
    if (name != null) {
      Row header = layout.header();
      List<Integer> named = header == null ? List.of() : NamedColumn.columnsNamed(name, header);
      if (named.size() != 1) {
        throw new Misfit(
            "the table has no header in which just one column is named \"" + name + "\"",
            Advice.END_COLUMN);
      }
      column = named.getFirst();
    }
    if (column == layout.column() || column >= layout.width()) {
      throw new Misfit(
          "the last addresses need a column of their own, among the table's " + layout.width(),
          Advice.END_COLUMN);
    }
    return column;
  }

  /** Exports joined by cat repeat their header. With one column, that could be a key of text. */
  private boolean isFrame(String line) {
    Row header = layout.header();
    boolean isCertain = layout.width() > 1 || isTyped();
    return layout.syntax().isFrame(line)
        || (isCertain && header != null && line.equals(header.text()))
        || (isTyped() && line.endsWith(")") && Delimited.isRowCount(line));
  }

  private RowBatch.Row keyed(Row row) {
    try {
      if (row.fault() != null) {
        throw row.fault();
      }
      dialect.check(row);
      shape.check(row);
      String key = endColumn < 0 ? cell(row, layout.column()) : rangeIn(row);
      return new RowBatch.Row(lines.number(), row.text(), key, dialect.otherKey(row), null);
    } catch (Misfit e) {
      return new RowBatch.Row(lines.number(), row.text(), row.value(layout.column()), "", e);
    }
  }

  private String cell(Row row, int column) {
    String value = row.value(column);
    return (isTyped() || type == KeyType.HOST) && isNull(value) ? "" : value;
  }

  /** A row that is cut short may have lost its last address, unlike one whose cell is empty. */
  private String rangeIn(Row row) throws Misfit {
    String first = cell(row, layout.column()).strip();
    String last = cell(row, endColumn).strip();
    if (last.isEmpty() && endColumn < row.width()) {
      return first;
    }
    if (!Looks.isAddress(first) || !Looks.isAddress(last)) {
      throw new Misfit(
          "a range needs two addresses, but this row has %s and %s"
              .formatted(
                  Misfit.quote(TableLines.decoded(first)), Misfit.quote(TableLines.decoded(last))));
    }
    return first + "-" + last;
  }

  private static boolean isNull(String cell) {
    return cell.equals(Escapes.NULL) || cell.equals("NULL");
  }

  private boolean isTyped() {
    return type == KeyType.HEX || type == KeyType.U64;
  }
}
