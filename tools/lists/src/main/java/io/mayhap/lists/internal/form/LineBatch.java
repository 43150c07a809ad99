package io.mayhap.lists.internal.form;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.Chunk;

/** The lines of a chunk. */
public final class LineBatch extends Batch {
  private final Form form;
  private final Written entry = new Written();
  private final long firstLine;

  /** Where each line's LF is, inverted unless it is plain, so that a second pass need not look. */
  private final int[] lineFeeds;

  private int scanned;
  private int index;
  private boolean isPlain;
  private int next;

  public LineBatch(String source, Chunk chunk, Form form) {
    super(source, Kind.LINES, chunk.bytes, chunk.lines);
    this.form = form;
    this.lineFeeds = new int[chunk.lines];
    this.firstLine = chunk.firstLine;
    rewind();
  }

  @Override
  public void rewind() {
    next = 0;
    index = 0;
    line = firstLine - 1;
  }

  @Override
  public Written key() {
    return entry.set(bytes, start, end, isPlain);
  }

  @Override
  public long firstLine() {
    return firstLine;
  }

  @Override
  public boolean next() {
    if (next >= bytes.length) {
      return false;
    }
    start = next;
    if (index == scanned) {
      lineFeeds[scanned++] = scan();
    }
    isPlain = lineFeeds[index] >= 0;
    int lineFeed = isPlain ? lineFeeds[index] : ~lineFeeds[index];
    end = endBefore(lineFeed);
    keyStart = start;
    keyEnd = end;
    next = lineFeed + 1;
    index++;
    line++;
    return true;
  }

  private int scan() {
    int plainEnd = ByteScan.skipPlain(bytes, start);
    int lineFeed =
        plainEnd < bytes.length && bytes[plainEnd] == '\n'
            ? plainEnd
            : ByteScan.indexOf(bytes, plainEnd, bytes.length, '\n');
    return endBefore(lineFeed) == plainEnd ? lineFeed : ~lineFeed;
  }

  private int endBefore(int lineFeed) {
    return lineFeed > start && bytes[lineFeed - 1] == '\r' ? lineFeed - 1 : lineFeed;
  }

  @Override
  public void read(Form.Keys keys) throws Misfit {
    form.read(key(), keys);
  }
}
