package io.mayhap.cli.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/** A cursor over some lines or rows of a list, for one thread. It makes no object for each. */
public abstract sealed class Batch permits LineBatch, RowBatch {
  /** What the entries of a batch are. */
  public enum Kind {
    LINES,
    /** A table's rows, which are worth keeping even when they have no key. */
    ROWS,
    /** Just a table's header. */
    HEADER,
    /** Keys from the command line. A blank one is a key too. */
    ARGUMENTS
  }

  private final String source;
  private final Kind kind;
  final byte[] bytes;
  int start;
  int end;
  int keyStart;
  int keyEnd;
  long line;

  Batch(String source, Kind kind, byte[] bytes) {
    this.source = source;
    this.kind = kind;
    this.bytes = bytes;
  }

  public static Batch ofArguments(List<String> keys) {
    List<RowBatch.Row> rows = new ArrayList<>();
    for (String key : keys) {
      String bytes = new String(key.getBytes(UTF_8), ISO_8859_1);
      rows.add(new RowBatch.Row(rows.size() + 1L, bytes, bytes));
    }
    return new RowBatch("", Kind.ARGUMENTS, rows);
  }

  /** Moves to the next line or row, if there is one. */
  public abstract boolean next();

  public final Kind kind() {
    return kind;
  }

  /** The most bytes that the entries take, each with an LF. */
  public abstract int printedLength();

  /** The digits that a range file's name gives to each of its digests; else nothing. */
  abstract String rangePrefix();

  /** The UTF-8 that {@link #start} and {@link #end} point into. */
  public final byte[] bytes() {
    return bytes;
  }

  public final int start() {
    return start;
  }

  /** Where the line or row ends, less its line ending. */
  public final int end() {
    return end;
  }

  /** An error at the current line. */
  final InputException error(String problem) {
    return kind == Kind.ARGUMENTS
        ? new InputException("key " + line, problem)
        : new InputException(source, line, problem);
  }
}
