package io.mayhap.lists.internal.text;

import io.mayhap.internal.hosts.Bytes;
import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.results.ListException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into chunks of whole lines. */
public final class Chunker {
  public static final int CHUNK_BYTES = 1 << 18;
  public static final int LONGEST_LINE_MIB = 8;
  public static final int LONGEST_LINE = LONGEST_LINE_MIB << 20;

  /** Holds one file of a range folder, so that a million of them stay cheap. */
  private static final int FIRST_BUFFER_BYTES = 1 << 16;

  private static final int LONGEST_ENDING = 2;

  /** Ctrl-Z, with which DOS programs end a text file. */
  private static final byte END_OF_FILE = 0x1a;

  /** What a CR is that no LF follows. */
  public enum LoneCr {
    ENDS_LINE,
    /** So is a last Ctrl-Z. */
    IN_KEY,
    /** It may end a chunk, but stays as it is, since it may stand in a cell. */
    LEFT_TO_TABLE
  }

  private final String source;
  private final Decoding text;
  private final LoneCr loneCr;
  private final boolean prompt;

  private byte[] buffer = new byte[FIRST_BUFFER_BYTES];
  private int length;
  private int searched;
  private long line = 1;
  private boolean ended;

  /** With {@code prompt}, a chunk is cut as soon as it has a line, and else when it is full. */
  public Chunker(String source, Decoding text, LoneCr loneCr, boolean prompt) {
    this.source = source;
    this.text = text;
    this.loneCr = loneCr;
    this.prompt = prompt;
  }

  /** The encoding, if it is one whose lines people mix with lines of UTF-8. */
  public @Nullable Charset legacy() {
    return text.legacy();
  }

  /** Null at the end, and ever after. */
  public @Nullable Chunk next() throws IOException {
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
      throw new Misfit(
              "its lines end with CR alone, which can be part of a key", Advice.SAVE_WITH_LF)
          .at(source);
    }
    length -= loneCr != LoneCr.IN_KEY && length > 0 && buffer[length - 1] == END_OF_FILE ? 1 : 0;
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
        int count = text.read(buffer, length, limit - length);
        ended = count < 0;
        length += Math.max(count, 0);
      } while (!ended && !prompt && length < limit);
    } catch (Misfit e) {
      throw e.at(source, line + ByteScan.count(buffer, length, '\n'));
    }
  }

  /** Where the last whole line ends, or 0. */
  private int endOfLastLine() {
    int from = searched;
    // A CR at the very end may yet be half of a CRLF.
    searched = Math.max(length - 1, 0);
    int end = 0;
    for (int at = loneCr == LoneCr.IN_KEY ? searched : Bytes.indexOf(buffer, from, searched, '\r');
        at < searched;
        at = Bytes.indexOf(buffer, at + 1, searched, '\r')) {
      if (buffer[at + 1] != '\n') {
        buffer[at] = loneCr == LoneCr.ENDS_LINE ? (byte) '\n' : buffer[at];
        end = at + 1;
      }
    }
    for (int at = length; at > Math.max(from, end); at--) {
      if (buffer[at - 1] == '\n') {
        return at;
      }
    }
    return end;
  }

  private Chunk cut(int end) throws ListException {
    // Only a chunk's first line can have outgrown a chunk.
    int firstEnd = Bytes.indexOf(buffer, 0, end, '\n');
    if (firstEnd > LONGEST_LINE && buffer[LONGEST_LINE] != '\r') {
      throw tooLong();
    }
    var chunk = new Chunk(text.linesAsUtf8(buffer, end), line);
    line += chunk.lines;
    length -= end;
    System.arraycopy(buffer, end, buffer, 0, length);
    searched = 0;
    return chunk;
  }

  private ListException tooLong() {
    return new Misfit("this line is longer than the limit of " + LONGEST_LINE_MIB + " MiB")
        .at(source, line);
  }
}
