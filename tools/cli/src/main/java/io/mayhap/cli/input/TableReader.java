package io.mayhap.cli.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads the rows of a CSV or TSV table into batches. */
final class TableReader {
  private static final int ROWS_IN_A_BATCH = 4096;

  private final String source;
  private final TableLines lines;
  private final TableLayout layout;
  private final Consumer<Batch> batches;
  private final List<RowBatch.Row> rows = new ArrayList<>();
  private int pendingBytes;

  private TableReader(
      String source, TableLines lines, TableLayout layout, Consumer<Batch> batches) {
    this.source = source;
    this.lines = lines;
    this.layout = layout;
    this.batches = batches;
  }

  static void read(
      String source,
      TableLines lines,
      ListOptions.Table table,
      KeyForm form,
      Consumer<Batch> batches)
      throws IOException {
    TableLayout layout = new LayoutFinder(source, lines, table, form).find();
    if (!layout.header().isEmpty()) {
      var header = new RowBatch.Row(lines.number() - 1, layout.headerText(), "");
      batches.accept(new RowBatch(source, Batch.Kind.HEADER, List.of(header)));
    }
    new TableReader(source, lines, layout, batches).readRows(form);
  }

  private void readRows(KeyForm form) throws IOException {
    TableLines.Feed feed = lines.new Feed();
    long line = lines.number();
    try (var parser = CSVParser.parse(feed, TableLayout.format(layout.delimiter(), form))) {
      for (Iterator<CSVRecord> records = parser.iterator(); records.hasNext(); ) {
        add(line, records.next(), feed.takeRow());
        line = lines.number();
        if (lines.ready() == 0
            || rows.size() == ROWS_IN_A_BATCH
            || pendingBytes >= Chunker.CHUNK_BYTES) {
          flush();
        }
      }
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw new InputException(
            source, line, "a quoted cell is never closed, or has more text after its last quote");
      }
      throw e.getCause();
    } finally {
      // Also before an error, so that one in an earlier row is the one reported.
      flush();
    }
  }

  private void add(long line, CSVRecord record, String text) throws InputException {
    String[] cells = record.values();
    int filled = cells.length;
    while (filled > 0 && cells[filled - 1].isEmpty()) {
      filled--;
    }
    // Exports joined by cat repeat their header.
    if (filled == 0 || (layout.width() > 1 && text.equals(layout.headerText()))) {
      return;
    }
    if (filled > layout.width()) {
      throw new InputException(
          source,
          line,
          "this row has %d cells where the table has %d; a cell that holds the delimiter needs quotes"
              .formatted(filled, layout.width()));
    }
    // Some programs leave out empty cells at a row's end. With no delimiter at all, it is more
    // likely a row of another table, whose key would be lost.
    if (cells.length == 1
        && layout.width() > 1
        && (layout.column() > 0 || text.matches("[^\"]*[,;\t].*"))) {
      throw new InputException(
          source, line, "this row has one cell where the table has " + layout.width());
    }
    String key = layout.column() < cells.length ? cells[layout.column()] : "";
    rows.add(new RowBatch.Row(line, text, key));
    pendingBytes += text.length();
  }

  private void flush() {
    if (!rows.isEmpty()) {
      batches.accept(new RowBatch(source, Batch.Kind.ROWS, rows));
      rows.clear();
      pendingBytes = 0;
    }
  }
}
