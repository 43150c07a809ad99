package io.mayhap.lists.internal.files;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.results.ListException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Keeps a stream, so that it can be read from its end, as a zip must be. */
public final class Spool {
  private static final int MOST_IN_MEMORY = 2 << 20;

  private Spool() {}

  static SeekableByteChannel of(Origin source, InputStream in, Path folder) throws IOException {
    byte[] piece = in.readNBytes(MOST_IN_MEMORY);
    if (piece.length < MOST_IN_MEMORY) {
      return new SeekableInMemoryByteChannel(piece);
    }
    SeekableByteChannel file = create(source, folder);
    try {
      for (int count = piece.length; count > 0; count = in.readNBytes(piece, 0, piece.length)) {
        write(file, ByteBuffer.wrap(piece, 0, count), source, folder);
      }
      return file;
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** Only its owner can read it, and it loses its name as it is opened. */
  public static SeekableByteChannel newFile(Path folder) throws IOException {
    Path file = Files.createTempFile(folder, ".mayhap-", ".list");
    return Files.newByteChannel(file, READ, WRITE, DELETE_ON_CLOSE);
  }

  private static SeekableByteChannel create(Origin source, Path folder) throws ListException {
    try {
      return newFile(folder);
    } catch (IOException e) {
      throw noRoom(source, folder);
    }
  }

  private static void write(SeekableByteChannel file, ByteBuffer bytes, Origin source, Path folder)
      throws ListException {
    try {
      while (bytes.hasRemaining()) {
        file.write(bytes);
      }
    } catch (IOException e) {
      throw noRoom(source, folder);
    }
  }

  private static ListException noRoom(Origin source, Path folder) {
    return new Misfit(
            "a zip that is not a file needs a temporary copy, which cannot be written in " + folder,
            Advice.TEMP_DIR)
        .at(source.name());
  }
}
