package io.mayhap.cli.input;

import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into chunks of whole lines. In a chunk, lines end with LF or CRLF. */
final class Chunker {
  static final int CHUNK_BYTES = 1 << 18;
  static final int LONGEST_LINE_MIB = 8;
  static final int LONGEST_LINE = LONGEST_LINE_MIB << 20;

  /** Holds one file of a range folder, so that a million of them stay cheap. */
  private static final int FIRST_BUFFER_BYTES = 1 << 16;

  private static final int LONGEST_ENDING = 2;

  /** Whole lines; the last chunk's last line may lack its ending. */
  static final class Chunk {
    final byte[] bytes;
    final long firstLine;

    private Chunk(byte[] bytes, long firstLine) {
      this.bytes = bytes;
      this.firstLine = firstLine;
    }
  }

  private final String source;
  private final InputStream in;
  private final boolean loneCrEndsLine;
  private final boolean prompt;

  private byte[] buffer = new byte[FIRST_BUFFER_BYTES];
  private int length;
  private int searched;
  private long line = 1;
  private boolean ended;

  /** With {@code prompt}, a chunk is cut as soon as it has a line, and else when it is full. */
  Chunker(String source, InputStream in, KeyForm form, boolean prompt) {
    this.source = source;
    this.in = in;
    this.loneCrEndsLine = form != KeyForm.EXACT;
    this.prompt = prompt;
  }

  @Nullable Chunk next() throws IOException {
    while (!ended) {
      fill();
      int end = endOfLastLine();
      if (end > 0) {
        return cut(end);
      }
      if (length == LONGEST_LINE + LONGEST_ENDING) {
        throw tooLong();
      }
    }
    if (line == 1 && Bytes.indexOf(buffer, 0, length, '\r') < length - 1) {
      throw new InputException(
          source, "its lines end with CR alone, which can be part of such a key; save it with LF");
    }
    return length == 0 ? null : cut(length);
  }

  private void fill() throws IOException {
    if (length == buffer.length || (line > 1 && buffer.length < CHUNK_BYTES)) {
      int wanted = Math.max(2 * buffer.length, CHUNK_BYTES);
      buffer = Arrays.copyOf(buffer, Math.min(wanted, LONGEST_LINE + LONGEST_ENDING));
    }
    int limit = Math.min(buffer.length, length + CHUNK_BYTES);
    try {
      do {
        int count = in.read(buffer, length, limit - length);
        ended = count < 0;
        length += Math.max(count, 0);
      } while (!ended && !prompt && length < limit);
    } catch (CharConversionException e) {
      throw new InputException(
          source,
          line + Bytes.count(Arrays.copyOf(buffer, length), '\n'),
          e.getMessage() + "; name its encoding with --encoding");
    }
  }

  /** Where the last whole line ends, or 0. Makes each lone CR an LF on the way. */
  private int endOfLastLine() {
    int from = searched;
    // A CR at the very end may yet be half of a CRLF.
    searched = Math.max(length - 1, 0);
    if (loneCrEndsLine) {
      for (int at = Bytes.indexOf(buffer, from, searched, '\r');
          at < searched;
          at = Bytes.indexOf(buffer, at + 1, searched, '\r')) {
        if (buffer[at + 1] != '\n') {
          buffer[at] = '\n';
        }
      }
    }
    for (int at = length; at > from; at--) {
      if (buffer[at - 1] == '\n') {
        return at;
      }
    }
    return 0;
  }

  private Chunk cut(int end) throws InputException {
    // Only a chunk's first line can have outgrown a chunk.
    int firstEnd = Bytes.indexOf(buffer, 0, end, '\n');
    if (firstEnd > LONGEST_LINE && buffer[LONGEST_LINE] != '\r') {
      throw tooLong();
    }
    var chunk = new Chunk(Arrays.copyOf(buffer, end), line);
    line += Bytes.count(chunk.bytes, '\n');
    length -= end;
    System.arraycopy(buffer, end, buffer, 0, length);
    searched = 0;
    return chunk;
  }

  private InputException tooLong() {
    return new InputException(
        source, line, "this line is longer than the limit of " + LONGEST_LINE_MIB + " MiB");
  }
}
