package io.mayhap.lists.internal.files;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;

/** A stretch of a file as a stream. Several may be read in turns, and none closes the file. */
final class Region extends InputStream {
  private final SeekableByteChannel file;
  private final long end;
  private long position;

  Region(SeekableByteChannel file, long position, long length) throws IOException {
    if (position < 0 || length < 0 || length > file.size() - position) {
      throw new EOFException();
    }
    this.file = file;
    this.position = position;
    this.end = position + length;
  }

  /** The next bytes of a stream, as a zip's little-endian fields. */
  static ByteBuffer fields(InputStream in, int length) throws IOException {
    byte[] bytes = in.readNBytes(length);
    if (bytes.length < length) {
      throw new EOFException();
    }
    return ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
  }

  static ByteBuffer fields(SeekableByteChannel file, long position, int length) throws IOException {
    return fields(new Region(file, position, length), length);
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    if (position == end) {
      return -1;
    }
    int wanted = (int) Math.min(length, end - position);
    int count = file.position(position).read(ByteBuffer.wrap(into, offset, wanted));
    if (count < 0) {
      throw new EOFException();
    }
    position += count;
    return count;
  }
}
