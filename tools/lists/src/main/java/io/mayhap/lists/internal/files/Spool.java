package io.mayhap.lists.internal.files;

import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.SpillFile;
import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Keeps bytes to be read again: in memory while they are few, and then in a temporary file. */
public final class Spool implements Closeable {
  private static final int MOST_IN_MEMORY = 2 << 20;
  private static final int PIECE_BYTES = 1 << 16;

  private final Path folder;
  private final String need;
  private byte[] memory = {};
  private @Nullable SeekableByteChannel file;

  /** Where the last whole addition ends, so that one that failed spoils nothing. */
  private long size;

  private boolean isClosed;

  /** {@code need} starts the message for a full disk, as in "its rules need". */
  public Spool(Path folder, String need) {
    this.folder = folder;
    this.need = need;
  }

  public synchronized long size() {
    return size;
  }

  public synchronized void add(String source, byte[] bytes) throws IOException {
    checkOpen();
    if (file == null && size + bytes.length <= MOST_IN_MEMORY) {
      if (size + bytes.length > memory.length) {
        memory = Arrays.copyOf(memory, (int) Math.min(2 * size + bytes.length, MOST_IN_MEMORY));
      }
      System.arraycopy(bytes, 0, memory, (int) size, bytes.length);
    } else {
      try {
        file = file == null ? moveToFile() : file;
        write(file.position(size), ByteBuffer.wrap(bytes));
      } catch (IOException e) {
        String problem = need + " a temporary copy, which cannot be written in " + folder;
        throw new Misfit(problem, Advice.TEMP_DIR).at(source);
      }
    }
    size += bytes.length;
  }

  public synchronized byte[] read(long position, int length) throws IOException {
    checkOpen();
    if (file == null) {
      return Arrays.copyOfRange(memory, (int) position, (int) position + length);
    }
    ByteBuffer bytes = ByteBuffer.allocate(length);
    IOUtils.readFully(file.position(position), bytes);
    return bytes.array();
  }

  /** Forgets all but the first bytes. */
  public synchronized void cutTo(long length) {
    size = length;
  }

  /** Adds a whole stream, so that it can be read from its end, as a zip must be. */
  synchronized SeekableByteChannel fill(String source, InputStream in) throws IOException {
    for (byte[] piece = in.readNBytes(PIECE_BYTES);
        piece.length > 0;
        piece = in.readNBytes(PIECE_BYTES)) {
      add(source, piece);
    }
    return file == null ? new SeekableInMemoryByteChannel(read(0, (int) size)) : file;
  }

  @Override
  public synchronized void close() throws IOException {
    isClosed = true;
    if (file != null) {
      file.close();
    }
  }

  /** The thread that reads a list may outlive one that has failed. */
  private void checkOpen() throws IOException {
    if (isClosed) {
      throw new IOException("the list is no longer being read");
    }
  }

  private SeekableByteChannel moveToFile() throws IOException {
    SeekableByteChannel opened = SpillFile.open(new Disk(), folder);
    try {
      write(opened, ByteBuffer.wrap(memory, 0, (int) size));
    } catch (IOException e) {
      opened.close();
      throw e;
    }
    memory = new byte[0];
    return opened;
  }

  private static void write(SeekableByteChannel file, ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      file.write(bytes);
    }
  }
}
