package io.mayhap.lists.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.Spool;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Keeps chunks to be read again: the first in memory, and the rest in a temporary file. */
public final class ChunkSpool implements Closeable {
  private static final int MOST_IN_MEMORY = 2 << 20;
  private static final int BYTES_FOR_A_PIECE = 256;
  private static final int HEADER_BYTES = 2 * Long.BYTES + 2 * Integer.BYTES;

  /** {@code number} is the caller's own. */
  public record Piece(String source, long number, Chunk chunk) {}

  private final Path folder;
  private List<Piece> inMemory = new ArrayList<>();
  private long memoryBytes;
  private @Nullable SeekableByteChannel file;

  /** Where the last whole piece ends, so that a write that failed spoils nothing. */
  private long fileBytes;

  private boolean isClosed;

  public ChunkSpool(Path folder) {
    this.folder = folder;
  }

  public synchronized boolean isEmpty() {
    return inMemory.isEmpty();
  }

  public synchronized void add(Piece piece) throws IOException {
    checkOpen();
    byte[] bytes = piece.chunk().bytes;
    if (memoryBytes < MOST_IN_MEMORY) {
      inMemory.add(piece);
      memoryBytes += bytes.length + BYTES_FOR_A_PIECE;
      return;
    }
    byte[] source = piece.source().getBytes(UTF_8);
    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES + source.length);
    header.putLong(piece.number()).putLong(piece.chunk().firstLine);
    header.putInt(source.length).putInt(bytes.length).put(source).flip();
    try {
      SeekableByteChannel out = file == null ? Spool.newFile(folder) : file;
      file = out;
      out.position(fileBytes);
      for (ByteBuffer part : List.of(header, ByteBuffer.wrap(bytes))) {
        while (part.hasRemaining()) {
          out.write(part);
        }
      }
      fileBytes = out.position();
    } catch (IOException e) {
      throw new Misfit(
              "its rules need a temporary copy, which cannot be written in " + folder,
              Advice.TEMP_DIR)
          .at(piece.source());
    }
  }

  public Cursor read() {
    return new Cursor();
  }

  public synchronized void replaceAll(UnaryOperator<Chunk> change) throws IOException {
    checkOpen();
    try (var changed = new ChunkSpool(folder)) {
      for (Cursor pieces = read(); pieces.hasNext(); ) {
        Piece piece = pieces.next();
        changed.add(new Piece(piece.source(), piece.number(), change.apply(piece.chunk())));
      }
      SeekableByteChannel old = file;
      inMemory = changed.inMemory;
      memoryBytes = changed.memoryBytes;
      file = changed.file;
      fileBytes = changed.fileBytes;
      changed.file = old;
    }
  }

  @Override
  public synchronized void close() throws IOException {
    isClosed = true;
    IOUtils.close(file);
  }

  /** The thread that reads may outlive a list that has failed. */
  private void checkOpen() throws IOException {
    if (isClosed) {
      throw new IOException("the list is no longer being read");
    }
  }

  /** Gives the pieces in the order in which they were added. */
  public final class Cursor {
    private int index;
    private long position;

    private Cursor() {}

    public boolean hasNext() {
      return index < inMemory.size() || position < fileBytes;
    }

    public Piece next() throws IOException {
      if (index < inMemory.size()) {
        return inMemory.get(index++);
      }
      ByteBuffer header = take(HEADER_BYTES).flip();
      long number = header.getLong();
      long firstLine = header.getLong();
      String source = new String(take(header.getInt()).array(), UTF_8);
      return new Piece(source, number, new Chunk(take(header.getInt()).array(), firstLine));
    }

    private ByteBuffer take(int length) throws IOException {
      ByteBuffer bytes = ByteBuffer.allocate(length);
      IOUtils.readFully(requireNonNull(file).position(position), bytes);
      position += length;
      return bytes;
    }
  }
}
