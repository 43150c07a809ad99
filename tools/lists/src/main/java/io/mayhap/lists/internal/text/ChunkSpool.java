package io.mayhap.lists.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.lists.internal.files.Spool;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.Function;

/** Keeps chunks to be read again, each with its source. */
public final class ChunkSpool implements Closeable {
  private static final String NEED = "its rules need";
  private static final int HEADER_BYTES = 2 * Long.BYTES + 3 * Integer.BYTES;

  /** {@code number} is the caller's own. */
  public record Piece(String source, String member, long number, Chunk chunk) {}

  private final Path folder;
  private Spool spool;

  public ChunkSpool(Path folder) {
    this.folder = folder;
    this.spool = new Spool(folder, NEED);
  }

  public synchronized boolean isEmpty() {
    return spool.size() == 0;
  }

  public synchronized void add(Piece piece) throws IOException {
    byte[] source = piece.source().getBytes(UTF_8);
    byte[] member = piece.member().getBytes(UTF_8);
    byte[] bytes = piece.chunk().bytes;
    ByteBuffer whole =
        ByteBuffer.allocate(HEADER_BYTES + source.length + member.length + bytes.length);
    whole.putLong(piece.number()).putLong(piece.chunk().firstLine);
    whole.putInt(source.length).putInt(member.length).putInt(bytes.length);
    whole.put(source).put(member).put(bytes);
    spool.add(piece.source(), whole.array());
  }

  public Cursor read() {
    return new Cursor();
  }

  public synchronized void replaceAll(Function<Piece, Chunk> change) throws IOException {
    try (var changed = new ChunkSpool(folder)) {
      for (Cursor pieces = read(); pieces.hasNext(); ) {
        Piece piece = pieces.next();
        changed.add(new Piece(piece.source(), piece.member(), piece.number(), change.apply(piece)));
      }
      Spool old = spool;
      spool = changed.spool;
      changed.spool = old;
    }
  }

  @Override
  public synchronized void close() throws IOException {
    spool.close();
  }

  /** Gives the pieces in the order in which they were added. */
  public final class Cursor {
    private long position;

    private Cursor() {}

    public boolean hasNext() {
      return position < spool.size();
    }

    public Piece next() throws IOException {
      ByteBuffer header = ByteBuffer.wrap(take(HEADER_BYTES));
      long number = header.getLong();
      long firstLine = header.getLong();
      String source = new String(take(header.getInt()), UTF_8);
      String member = new String(take(header.getInt()), UTF_8);
      return new Piece(source, member, number, new Chunk(take(header.getInt()), firstLine));
    }

    private byte[] take(int length) throws IOException {
      position += length;
      return spool.read(position - length, length);
    }
  }
}
