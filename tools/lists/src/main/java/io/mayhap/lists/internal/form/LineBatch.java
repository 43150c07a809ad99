package io.mayhap.lists.internal.form;

import io.mayhap.internal.hosts.Bytes;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.Chunk;

/** The lines of a chunk. */
public final class LineBatch extends Batch {
  private final Form form;
  private final Written entry = new Written();
  private final long firstLine;
  private boolean isPlain;
  private int next;

  public LineBatch(String source, Chunk chunk, Form form) {
    super(source, Kind.LINES, chunk.bytes, chunk.lines);
    this.form = form;
    this.firstLine = chunk.firstLine;
    rewind();
  }

  @Override
  public void rewind() {
    next = 0;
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
    int plainEnd = ByteScan.skipPlain(bytes, next);
    int lineFeed =
        plainEnd < bytes.length && bytes[plainEnd] == '\n'
            ? plainEnd
            : Bytes.indexOf(bytes, plainEnd, bytes.length, '\n');
    start = next;
    end = lineFeed > start && bytes[lineFeed - 1] == '\r' ? lineFeed - 1 : lineFeed;
    isPlain = end == plainEnd;
    keyStart = start;
    keyEnd = end;
    next = lineFeed + 1;
    line++;
    return true;
  }

  @Override
  public void read(Form.Keys keys) throws Misfit {
    form.read(key(), keys);
  }
}
