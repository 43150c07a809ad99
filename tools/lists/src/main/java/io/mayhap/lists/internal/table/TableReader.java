package io.mayhap.lists.internal.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Column;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.files.Origin;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.RowBatch;
import io.mayhap.lists.internal.lookalike.Looks;
import io.mayhap.lists.internal.text.Chunker;
import io.mayhap.lists.internal.text.Top;
import io.mayhap.lists.results.Skipped;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one table, for keys of one type, into batches of rows. */
public final class TableReader {
  /** A column that is read, and the checks that its cell has not moved or changed. */
  private record Read(int column, RowRule shape, DialectRule dialect) {
    void check(Row row) throws Misfit {
      if (row.fault() != null) {
        throw row.fault();
      }
      dialect.check(row);
      shape.check(row);
    }
  }

  private final Origin source;
  private final TableLines lines;
  private final ListSettings settings;
  private final KeyType type;
  private final SkipCounts tally;
  private final TableShape layout;
  private final Comments comments;
  private final List<Read> keys = new ArrayList<>();
  private final @Nullable Read member;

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
    Column named =
        settings.columns.stream().filter(each -> each.number() == 0).findFirst().orElse(null);
    this.layout =
        named == null
            ? new NumberedColumn(lines, sample, settings, isTyped() || settings.hasRanges()).find()
            : new NamedColumn(lines, sample, named, settings.delimiter != null).find();
    this.comments = new Comments(layout, isTyped());
    for (Column column : settings.columns) {
      keys.add(read(find(column), type));
    }
    this.member =
        settings.memberColumn == null ? null : read(find(settings.memberColumn), KeyType.TEXT);
    this.endColumn = settings.endColumn == null ? -1 : find(settings.endColumn, Advice.END_COLUMN);
    if (endColumn == layout.column()) {
      throw new Misfit("the last addresses need a column of their own", Advice.END_COLUMN);
    }
  }

  /** The first keys, which in a sparse column lie far apart, as if they were lines. */
  public Top top() throws IOException {
    Function<Row, Stream<String>> keysIn =
        row ->
            keys.stream()
                .map(key -> row.value(key.column))
                .filter(cell -> !cell.isBlank() && !isNull(cell));
    List<Row> rows =
        new FirstRows(lines, settings, type == KeyType.BYTES)
            .rows(
                layout.syntax(),
                layout.linesAbove(),
                Top.MOST_SAMPLED,
                row -> keysIn.apply(row).findAny().isPresent());
    return Top.of(rows.stream().flatMap(keysIn).toList());
  }

  /** The first rows, if nothing but their looks says that they have one cell each. */
  public List<Top.Line> sampledUncutRows() {
    boolean isGuess =
        layout.syntax().delimiter() == ListSettings.NO_DELIMITER
            && settings.delimiter == null
            && settings.dialect == null
            && settings.columns.getFirst().number() > 0;
    return layout.sample().stream()
        .filter(row -> isGuess && !row.cells().getFirst().isQuoted())
        .map(row -> row.text().getBytes(ISO_8859_1))
        .map(bytes -> Top.line(0, bytes, 0, bytes.length))
        .toList();
  }

  /**
   * The header or some rows; null at the end. It waits for no line once it has a row. For a build,
   * a row comes once for each of its keys.
   */
  public @Nullable Batch next(Form form, boolean isBuild) throws IOException {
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
        if (row.fault() != null
            || row.filled() > 0
            || !keys.getFirst().dialect.otherKey(row).isEmpty()) {
          int before = rows.size();
          rows.addAll(keyed(row, isBuild));
          bytes += (rows.size() - before) * row.text().length();
        }
        taken = row.lines();
      }
      lines.advance(taken);
      boolean isFull = rows.size() >= RowBatch.MOST_ROWS || bytes >= Chunker.CHUNK_BYTES;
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

  private Read read(int column, KeyType cells) {
    TableShape shape = layout.forColumn(column);
    boolean isText = cells == KeyType.TEXT || cells == KeyType.BYTES;
    return new Read(
        column,
        new RowRule(shape, settings, cells),
        new DialectRule(shape, settings.dialect, isText, source.plainName().endsWith(".csv")));
  }

  private int find(Column column, Advice... advice) throws Misfit {
    if (column.number() > layout.width()) {
      throw new Misfit(
          "there is no column " + column.name() + ", since its rows have " + layout.width(),
          advice);
    }
    if (column.number() > 0) {
      return column.number() - 1;
    }
    Row header = layout.header();
    List<Integer> named = header == null ? List.of() : NamedColumn.columnsNamed(column, header);
    if (named.size() != 1) {
      throw new Misfit(
          "the table has no header in which just one column is named \"" + column.name() + "\"",
          advice);
    }
    return named.getFirst();
  }

  /** Exports joined by cat repeat their header. With one column, that could be a key of text. */
  private boolean isFrame(String line) {
    Row header = layout.header();
    boolean isCertain = layout.width() > 1 || isTyped();
    return layout.syntax().isFrame(line)
        || (isCertain && header != null && line.equals(header.text()))
        || (isTyped() && line.endsWith(")") && Delimited.isRowCount(line));
  }

  private List<RowBatch.Row> keyed(Row row, boolean isBuild) {
    long line = lines.number();
    List<RowBatch.Row> rows = new ArrayList<>(1);
    try {

      for (Read read : keys) {
        read.check(row);
        String key = endColumn < 0 ? cell(row, read.column) : rangeIn(row);
        String other = read.dialect.otherKey(row);
        if (!key.isEmpty() || !other.isEmpty()) {
          List<String> others = other.isEmpty() ? List.of() : List.of(other);
          rows.add(new RowBatch.Row(line, row.text(), key, others, memberIn(row), null));
        }
      }
    } catch (Misfit e) {
      return List.of(
          new RowBatch.Row(line, row.text(), row.value(layout.column()), List.of(), "", e));
    }
    if (isBuild || rows.size() < 2) {
      return rows.isEmpty() ? List.of(new RowBatch.Row(line, row.text(), "")) : rows;
    }
    List<String> all =
        rows.stream()
            .flatMap(each -> Stream.concat(Stream.of(each.key()), each.otherKeys().stream()))
            .toList();
    return List.of(
        new RowBatch.Row(line, row.text(), all.getFirst(), all.subList(1, all.size()), "", null));
  }

  private String memberIn(Row row) throws Misfit {
    if (member == null) {
      return "";
    }
    member.check(row);
    return Batch.checkMember(TableLines.decoded(row.value(member.column)).strip());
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
    if (Looks.isNetmask(last) && !first.startsWith("255.")) {
      throw new Misfit(last + " is a netmask, and no last address", Advice.MASK_AFTER_SLASH);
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
