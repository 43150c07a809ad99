package io.mayhap.lists.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.internal.hosts.Bytes;
import java.util.ArrayList;
import java.util.List;

/** The top of a list, from which its form is decided. Comments do not count, however many. */
public final class Top {
  public static final int START_BYTES = 1 << 14;
  private static final int SAMPLED_IN_A_CHUNK = 200;
  private static final int GLANCED = 24;
  public static final int MOST_SAMPLED = 1000;

  /** A sorted list opens with its oddest lines, so the sample is spread over this much. */
  private static final int ENOUGH_BYTES = 1 << 16;

  /** Past so many comments the key type is settled, though no key has shown it. */
  private static final int MOST_BYTES = 16 << 20;

  private static final int SHOWN_OF_EACH_END = 150;

  /**
   * One line that is neither blank nor a comment.
   *
   * @param text less the white space at its ends, and less its middle if it is long
   */
  public record Line(long number, String text, boolean isIndented) {}

  private final List<Line> sample = new ArrayList<>();

  /** Lines such as "#1001,9", which are the sample if the list has no others. */
  private final List<Line> markedRows = new ArrayList<>();

  private final StringBuilder start = new StringBuilder();
  private final List<Chunk> chunks = new ArrayList<>();
  private long allBytes;
  private long filledLines;
  private long sampledBytes;

  /** Of keys that hold one byte to a character, as if they were lines. */
  public static Top of(List<String> keys) {
    var lines = new StringBuilder();
    keys.forEach(key -> lines.append(key.replace('\n', ' ')).append('\n'));
    var top = new Top();
    top.add(new Chunk(lines.append('\n').toString().getBytes(ISO_8859_1), 1));
    return top;
  }

  public void add(Chunk chunk) {
    byte[] bytes = chunk.bytes;
    chunks.add(chunk);
    allBytes += bytes.length;
    int room = Math.min(START_BYTES - start.length(), bytes.length);
    start.append(new String(bytes, 0, room, ISO_8859_1));

    int[] starts = new int[chunk.lines];
    int[] numbers = new int[chunk.lines];
    int count = 0;
    for (int at = 0, line = 0, end; at < bytes.length; at = end + 1, line++) {
      end = Bytes.indexOf(bytes, at, bytes.length, '\n');
      int first = skipSpace(bytes, at, end);
      filledLines += first < end ? 1 : 0;
      if (first < end && !isComment(bytes, first, end)) {
        starts[count] = at;
        numbers[count++] = line;
        sampledBytes += end + 1 - at;
      } else if (count == 0
          && sample.isEmpty()
          && end - first > 1
          && bytes[first + 1] > '#'
          && markedRows.size() < SAMPLED_IN_A_CHUNK) {
        Line marked = line(chunk.firstLine + line, bytes, at, end);
        if (marked.text().matches("#\\w+[\t,;|]\\S.*")) {
          markedRows.add(marked);
        }
      }
    }
    // An odd step, so that lines that alternate are all seen.
    int step = (count / SAMPLED_IN_A_CHUNK) | 1;
    for (int i = 0; i < count; i += step) {
      int end = Bytes.indexOf(bytes, starts[i], bytes.length, '\n');
      sample.add(line(chunk.firstLine + numbers[i], bytes, starts[i], end));
    }
  }

  /** A few lines from all over a chunk, or none if it has few. Their numbers are left out. */
  public static List<Line> glanceAt(Chunk chunk) {
    List<Line> lines = new ArrayList<>();
    byte[] bytes = chunk.bytes;
    for (int i = 0; chunk.lines > 4 * GLANCED && i < GLANCED; i++) {
      int from = Bytes.indexOf(bytes, bytes.length / GLANCED * i, bytes.length, '\n') + 1;
      if (from < bytes.length && !isComment(bytes, from, bytes.length)) {
        lines.add(line(0, bytes, from, Bytes.indexOf(bytes, from, bytes.length, '\n')));
      }
    }
    return 2 * lines.size() > GLANCED ? lines : List.of();
  }

  public static Line line(long number, byte[] bytes, int from, int to) {
    int first = skipSpace(bytes, from, to);
    String text =
        to - first <= 2 * SHOWN_OF_EACH_END
            ? new String(bytes, first, to - first, UTF_8)
            : new String(bytes, first, SHOWN_OF_EACH_END, UTF_8)
                + new String(bytes, to - SHOWN_OF_EACH_END, SHOWN_OF_EACH_END, UTF_8);
    return new Line(number, text.replace("\uFEFF", "").strip(), first > from);
  }

  /** Whether a line that has no space before it starts as comments do. */
  public static boolean isComment(byte[] bytes, int from, int to) {
    byte first = bytes[from];
    return first == '#'
        || first == '!'
        || first == ';'
        || (first == '/' && from + 1 < to && bytes[from + 1] == '/');
  }

  public boolean isComplete() {
    return sampledBytes >= ENOUGH_BYTES || sample.size() >= MOST_SAMPLED || allBytes >= MOST_BYTES;
  }

  public List<Chunk> chunks() {
    return chunks;
  }

  public List<String> sampledText() {
    return sample().stream().map(Line::text).toList();
  }

  public List<Line> sample() {
    return sample.isEmpty() ? markedRows : sample;
  }

  /** The very first bytes, comments and all, one to a character. */
  public String start() {
    return start.toString();
  }

  /** The lines so far that are not blank. */
  public long filledLines() {
    return filledLines;
  }

  private static int skipSpace(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && (bytes[at] == ' ' || (bytes[at] >= '\t' && bytes[at] <= '\r'))) {
      at++;
    }
    return at;
  }
}
