package io.mayhap.cli.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a table, with a view ahead. Each holds its UTF-8 one byte to a character: the syntax
 * of CSV is ASCII, and so cells come through unchanged, to be judged as lines are.
 */
final class TableLines {
  private static final String BYTE_ORDER_MARK = "\357\273\277";

  private final String source;
  private final Chunker chunker;
  private final List<String> lines = new ArrayList<>();
  private int next;
  private long number = 1;

  TableLines(String source, Chunker chunker, Chunker.Chunk first) {
    this.source = source;
    this.chunker = chunker;
    add(first);
  }

  /** The number of the next line. */
  long number() {
    return number;
  }

  /** How many lines can be had without waiting. */
  int ready() {
    return lines.size() - next;
  }

  /** The line that lies so far ahead, with its ending; null past the last. */
  @Nullable String peek(int ahead) throws IOException {
    while (ready() <= ahead) {
      Chunker.Chunk chunk = chunker.next();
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

  private void add(Chunker.Chunk chunk) {
    byte[] bytes = chunk.bytes;
    for (int start = 0; start < bytes.length; ) {
      int end = Math.min(Bytes.indexOf(bytes, start, bytes.length, '\n') + 1, bytes.length);
      String line = new String(bytes, start, end - start, ISO_8859_1);
      // Files joined by cat keep their marks.
      lines.add(line.startsWith(BYTE_ORDER_MARK) ? line.substring(BYTE_ORDER_MARK.length()) : line);
      start = end;
    }
  }

  /**
   * Feeds a CSV parser one line at a time, so that it never waits for more than its row, and what
   * it has taken is that row as written.
   */
  final class Feed extends Reader {
    private final StringBuilder taken = new StringBuilder();
    private int fed;

    /** The text fed since the last call, less its last line ending. */
    String takeRow() {
      int end = taken.length();
      end -= end > 0 && taken.charAt(end - 1) == '\n' ? 1 : 0;
      end -= end > 0 && taken.charAt(end - 1) == '\r' ? 1 : 0;
      String row = taken.substring(0, end);
      taken.setLength(0);
      fed = 0;
      return row;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      while (fed == taken.length()) {
        String line = peek(0);
        if (line == null) {
          return -1;
        }
        if (taken.length() > Chunker.LONGEST_LINE) {
          throw new InputException(
              source,
              number - taken.chars().filter(c -> c == '\n').count(),
              "this row is longer than the limit of "
                  + Chunker.LONGEST_LINE_MIB
                  + " MiB; is a quote left open?");
        }
        advance(1);
        taken.append(line);
      }
      int count = Math.min(length, taken.length() - fed);
      taken.getChars(fed, fed + count, into, offset);
      fed += count;
      return count;
    }

    @Override
    public void close() {}
  }
}
