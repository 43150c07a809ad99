package io.mayhap.cli.input;

/** The lines of a chunk. */
final class LineBatch extends Batch {
  private final String rangePrefix;
  private int next;

  LineBatch(String source, Chunker.Chunk chunk, String rangePrefix) {
    super(source, Kind.LINES, chunk.bytes);
    this.rangePrefix = rangePrefix;
    this.line = chunk.firstLine - 1;
  }

  @Override
  public boolean next() {
    if (next >= bytes.length) {
      return false;
    }
    int lineFeed = Bytes.indexOf(bytes, next, bytes.length, '\n');
    start = next;
    end = lineFeed > start && bytes[lineFeed - 1] == '\r' ? lineFeed - 1 : lineFeed;
    keyStart = start;
    keyEnd = end;
    next = lineFeed + 1;
    line++;
    return true;
  }

  @Override
  public int printedLength() {
    return bytes.length + 1;
  }

  @Override
  String rangePrefix() {
    return rangePrefix;
  }
}
