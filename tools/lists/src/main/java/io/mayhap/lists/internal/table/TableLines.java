package io.mayhap.lists.internal.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.internal.hosts.Bytes;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.Chunker;
import io.mayhap.lists.options.Dialect;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a table, with a view ahead. Each holds its UTF-8 one byte to a character: the syntax
 * of tables is ASCII, and so cells come through unchanged, to be judged as lines are.
 */
public final class TableLines {
  private static final String BYTE_ORDER_MARK = "\357\273\277";
  private static final int MOST_LINES_AT_TOP = 250_000;
  private static final int MOST_BYTES_AT_TOP = 16 << 20;

  private final Chunker chunker;

  /** MySQL leaves a lone CR in a cell bare. */
  private final boolean crEndsLines;

  private final List<String> lines = new ArrayList<>();
  private int next;
  private long number = 1;

  /** Reads past the comments to the first rows, or without {@code mayWait} to the very first. */
  public TableLines(Chunker chunker, Chunk first, boolean mayWait, @Nullable Dialect dialect)
      throws IOException {
    this.chunker = chunker;
    this.crEndsLines = dialect != Dialect.MYSQL;
    int wanted = mayWait ? FirstRows.ROWS : 1;
    add(first);
    long bytes = 0;
    for (int ahead = 0, found = 0; found < wanted && ahead < MOST_LINES_AT_TOP; ahead++) {
      String line = bytes < MOST_BYTES_AT_TOP ? peek(ahead) : null;
      if (line == null) {
        break;
      }
      bytes += line.length();
      found +=
          line.isBlank() || (wanted == 1 ? Comments.isLoose(line) : Comments.isEvident(line))
              ? 0
              : 1;
    }
  }

  static String decoded(String bytes) {
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }

  /** The number of the next line. */
  long number() {
    return number;
  }

  /** How many lines can be had without waiting. */
  int ready() {
    return lines.size() - next;
  }

  /** A line that is ready, less its ending. */
  String text(int ahead) {
    String line = lines.get(next + ahead);
    return line.substring(0, endOf(line));
  }

  /** The line that lies so far ahead, with its ending; null past the last. */
  @Nullable String peek(int ahead) throws IOException {
    while (ready() <= ahead) {
      Chunk chunk = chunker.next();
      if (chunk == null) {
        return null;
      }
      lines.subList(0, next).clear();
      next = 0;
      add(chunk);
    }
    return lines.get(next + ahead);
  }

  void advance(int count) {
    next += count;
    number += count;
  }

  /** Where a line's ending starts. */
  static int endOf(String line) {
    int end = line.length();
    end -= end > 0 && line.charAt(end - 1) == '\n' ? 1 : 0;
    return end - (end > 0 && line.charAt(end - 1) == '\r' ? 1 : 0);
  }

  private void add(Chunk chunk) {
    byte[] bytes = chunk.bytes;
    for (int start = 0, lineEnd = 0; start < bytes.length; ) {
      if (lineEnd <= start) {
        lineEnd = Math.min(Bytes.indexOf(bytes, start, bytes.length, '\n') + 1, bytes.length);
      }
      int cr = crEndsLines ? Bytes.indexOf(bytes, start, lineEnd, '\r') : lineEnd;
      int end = cr + 1 < lineEnd && bytes[cr + 1] != '\n' ? cr + 1 : lineEnd;
      String line = new String(bytes, start, end - start, ISO_8859_1);
      // Files joined by cat keep their marks.
      lines.add(line.startsWith(BYTE_ORDER_MARK) ? line.substring(BYTE_ORDER_MARK.length()) : line);
      start = end;
    }
  }
}
