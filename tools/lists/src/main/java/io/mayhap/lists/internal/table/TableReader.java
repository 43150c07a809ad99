package io.mayhap.lists.internal.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.files.Origin;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.RowBatch;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.Chunker;
import io.mayhap.lists.internal.text.Chunks;
import io.mayhap.lists.internal.text.Top;
import io.mayhap.lists.results.Skipped;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads one table, for keys of one type, into batches of rows. */
public final class TableReader {
  private static final int ROWS_IN_A_BATCH = 4096;

  private final Origin source;
  private final TableLines lines;
  private final ListSettings settings;
  private final KeyType type;
  private final TableShape layout;

  /** Lays the table out from its top, and takes no line yet. */
  public TableReader(Origin source, TableLines lines, ListSettings settings, KeyType type)
      throws IOException, Misfit {
    this.source = source;
    this.lines = lines;
    this.settings = settings;
    this.type = type;
    var sample = new FirstRows(lines, settings, type == KeyType.BYTES);
    String name = settings.columnName;
    this.layout =
        name == null
            ? new NumberedColumn(lines, sample, settings, isTyped()).find()
            : new NamedColumn(lines, sample, name, settings.delimiter != null).find();
  }

  /** With {@code prompt}, it waits for no more than the first line that is no comment. */
  public static TableLines linesOf(Chunks chunker, Chunk first, boolean prompt) throws IOException {
    return new TableLines(chunker, first, prompt ? 1 : FirstRows.ROWS);
  }

  /** The first keys, which in a sparse column lie far apart. */
  public List<String> sampledKeys() throws IOException {
    int column = layout.column();
    return new FirstRows(lines, settings, type == KeyType.BYTES)
            .rows(
                layout.syntax(),
                layout.linesAbove(),
                row -> !row.value(column).isBlank() && !isNull(row.value(column)))
            .stream()
            .map(row -> TableLines.decoded(row.value(column)))
            .toList();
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

  public void read(Form form, SkipCounts tally, Consumer<Batch> batches) throws IOException {
    skipToFirstRow(form, tally, batches);
    var comments = new CommentRule(layout, isTyped());
    var shape = new RowRule(layout, settings, type);
    var dialect =
        new DialectRule(layout, settings.dialect, !isTyped(), source.plainName().endsWith(".csv"));
    List<RowBatch.Row> rows = new ArrayList<>();
    for (int bytes = 0; lines.peek(0) != null; ) {
      int taken = 1;
      if (isFrame(lines.text(0))) {
        tally.add(Skipped.TABLE_FRAME, 1);
      } else if (comments.isComment(lines, 0)) {
        tally.add(Skipped.COMMENT, 1);
      } else {
        Row row = layout.syntax().cut(lines, 0, Integer.MAX_VALUE);
        if (row.fault() != null || row.filled() > 0) {
          rows.add(keyed(row, shape, dialect));
          bytes += row.text().length();
        }
        taken = row.lines();
      }
      lines.advance(taken);
      boolean isFull = rows.size() == ROWS_IN_A_BATCH || bytes >= Chunker.CHUNK_BYTES;
      if (!rows.isEmpty() && (isFull || lines.ready() == 0 || rows.getLast().misfit() != null)) {
        batches.accept(new RowBatch(source.name(), Batch.Kind.ROWS, rows, form));
        rows.clear();
        bytes = 0;
      }
    }
  }

  private void skipToFirstRow(Form form, SkipCounts tally, Consumer<Batch> batches) {
    for (int ahead = 0; ahead < layout.linesAbove(); ahead++) {
      String line = lines.text(ahead);
      tally.add(
          Comments.mayBe(line) ? Skipped.COMMENT : Skipped.TABLE_FRAME, line.isBlank() ? 0 : 1);
    }
    lines.advance(layout.linesAbove());
    Row header = layout.header();
    if (header != null) {
      var row = new RowBatch.Row(lines.number() - 1, header.text(), "");
      batches.accept(new RowBatch(source.name(), Batch.Kind.HEADER, List.of(row), form));
    }
  }

  /** Exports joined by cat repeat their header. With one column, that could be a key of text. */
  private boolean isFrame(String line) {
    Row header = layout.header();
    boolean isCertain = layout.width() > 1 || isTyped();
    return layout.syntax().isFrame(line)
        || (isCertain && header != null && line.equals(header.text()))
        || (isTyped() && line.endsWith(")") && Delimited.isRowCount(line));
  }

  private RowBatch.Row keyed(Row row, RowRule shape, DialectRule dialect) {
    String key = row.value(layout.column());
    try {
      if (row.fault() != null) {
        throw row.fault();
      }
      dialect.check(row);
      shape.check(row);
    } catch (Misfit e) {
      return new RowBatch.Row(lines.number(), row.text(), key, "", e);
    }
    boolean isNull = isTyped() && isNull(key);
    return new RowBatch.Row(
        lines.number(), row.text(), isNull ? "" : key, dialect.otherKey(row), null);
  }

  private static boolean isNull(String cell) {
    return cell.equals(Escapes.NULL) || cell.equals("NULL");
  }

  private boolean isTyped() {
    return type == KeyType.HEX || type == KeyType.U64;
  }
}
