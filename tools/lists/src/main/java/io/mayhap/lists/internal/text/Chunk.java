package io.mayhap.lists.internal.text;

/** Whole lines in UTF-8, each with an LF or CRLF. A list's last line may lack its ending. */
public final class Chunk {
  public final byte[] bytes;
  public final long firstLine;
  public final int lines;

  public Chunk(byte[] bytes, long firstLine) {
    this.bytes = bytes;
    this.firstLine = firstLine;
    this.lines = ByteScan.count(bytes, bytes.length - 1, '\n') + 1;
  }
}
