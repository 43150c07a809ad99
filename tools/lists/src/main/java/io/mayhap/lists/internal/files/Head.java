package io.mayhap.lists.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * A stream whose first bytes can be seen before it is read. Unlike a pushback stream, it hands them
 * over without waiting for more. Closing it leaves the stream under it open.
 */
public final class Head extends InputStream {
  /** A pipe's worth, so that a query's first look at a list is a good one. */
  private static final int MOST_BYTES = 1 << 16;

  /** Reaches past every signature; tar's lies furthest in. */
  private static final int ENOUGH_BYTES = 512;

  private final byte[] bytes = new byte[MOST_BYTES];
  private final InputStream rest;
  private final @Nullable SeekableByteChannel file;
  private int length;
  private int position;
  private boolean ended;

  /** Waits for no more than one line, since a slow writer may be waiting for its answer. */
  Head(InputStream in, @Nullable SeekableByteChannel file) throws IOException {
    this.file = file;
    rest = in;
    while (!ended && length < ENOUGH_BYTES && start().indexOf('\n') < 0) {
      int count = in.read(bytes, length, bytes.length - length);
      ended = count < 0;
      length += Math.max(count, 0);
    }
  }

  /** All the bytes, to be read in any order: the file itself if there is one, and else a copy. */
  public SeekableByteChannel seekable(Origin source, Spool copy) throws IOException {
    return file == null ? copy.fill(source.name(), this) : file;
  }

  /** The first bytes, one to a character. */
  public String start() {
    return new String(bytes, 0, Math.min(length, ENOUGH_BYTES), StandardCharsets.ISO_8859_1);
  }

  @Override
  public int read() throws IOException {
    if (position < length) {
      return Byte.toUnsignedInt(bytes[position++]);
    }
    return ended ? -1 : rest.read();
  }

  @Override
  public int read(byte[] into, int offset, int wanted) throws IOException {
    if (position == length) {
      return ended ? -1 : rest.read(into, offset, wanted);
    }
    int count = Math.min(wanted, length - position);
    System.arraycopy(bytes, position, into, offset, count);
    position += count;
    return count;
  }
}
