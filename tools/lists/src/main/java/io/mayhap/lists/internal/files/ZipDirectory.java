package io.mayhap.lists.internal.files;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The directory at a zip's end, one entry at a time. The offsets are those of PKWARE's APPNOTE,
 * section 4.3.
 */
final class ZipDirectory {
  private static final int ENTRY = 0x02014b50;
  private static final int ENTRY_BYTES = 46;
  private static final int END = 0x06054b50;
  private static final int END_BYTES = 22;
  private static final int WIDE_END = 0x06064b50;
  private static final int WIDE_END_BYTES = 56;
  private static final int LOCATOR = 0x07064b50;
  private static final int LOCATOR_BYTES = 20;
  private static final int WIDE_EXTRA = 1;

  /** Stands for a number that lies in the 64-bit extra field. */
  static final long SEE_WIDE = 0xffffffffL;

  /** The longest comment, and as much again for padding. */
  private static final int SEARCHED_BYTES = 1 << 17;

  /**
   * One file, folder or link.
   *
   * @param rawName the name's bytes, one to a character
   * @param mode the Unix mode, or 0
   */
  record Entry(
      String rawName,
      int flags,
      int method,
      long crc,
      long packedSize,
      long size,
      long offset,
      int mode) {
    String name() {
      return new String(rawName.getBytes(ISO_8859_1), UTF_8).replace('\\', '/');
    }
  }

  private final long start;
  private final InputStream entries;

  ZipDirectory(SeekableByteChannel zip, Members members) throws IOException {
    long end = findEnd(zip, members);
    ByteBuffer fields = fields(zip, end, END_BYTES);
    long length = unsignedInt(fields, 12);
    long offset = unsignedInt(fields, 16);
    if (end >= LOCATOR_BYTES && fields(zip, end - LOCATOR_BYTES, 4).getInt() == LOCATOR) {
      long wideEnd = fields(zip, end - LOCATOR_BYTES, LOCATOR_BYTES).getLong(8);
      ByteBuffer wide = fields(zip, wideEnd, WIDE_END_BYTES);
      if (wide.getInt(0) != WIDE_END || wideEnd + 12 + wide.getLong(4) != end - LOCATOR_BYTES) {
        throw members.strayBytes("before its directory");
      }
      end = wideEnd;
      length = wide.getLong(40);
      offset = wide.getLong(48);
    }
    if (offset + length != end) {
      throw members.strayBytes("before its directory");
    }
    this.start = offset;
    this.entries = new BufferedInputStream(region(zip, offset, length));
  }

  /** Where the directory starts, and so how many bytes the files must fill. */
  long start() {
    return start;
  }

  @Nullable Entry next() throws IOException {
    entries.mark(1);
    if (entries.read() < 0) {
      return null;
    }
    entries.reset();
    ByteBuffer fields = fields(entries, ENTRY_BYTES);
    if (fields.getInt(0) != ENTRY) {
      throw new IOException("its directory has a broken entry");
    }
    String name = new String(fields(entries, fields.getChar(28)).array(), ISO_8859_1);
    ByteBuffer wide = wideFields(fields(entries, fields.getChar(30)));
    entries.skipNBytes(fields.getChar(32));
    long size = widened(unsignedInt(fields, 24), wide);
    long packedSize = widened(unsignedInt(fields, 20), wide);
    long offset = widened(unsignedInt(fields, 42), wide);
    return new Entry(
        name,
        fields.getChar(8),
        fields.getChar(10),
        unsignedInt(fields, 16),
        packedSize,
        size,
        offset,
        fields.getChar(40));
  }

  static long unsignedInt(ByteBuffer fields, int offset) {
    return Integer.toUnsignedLong(fields.getInt(offset));
  }

  private static long findEnd(SeekableByteChannel zip, Members members) throws IOException {
    int length = (int) Math.min(zip.size(), SEARCHED_BYTES);
    long from = zip.size() - length;
    ByteBuffer tail = fields(zip, from, length);
    for (int at = length - END_BYTES; at >= 0; at--) {
      if (tail.getInt(at) == END) {
        long after = from + at + END_BYTES + tail.getChar(at + 20);
        var rest = new BufferedInputStream(region(zip, after, zip.size() - after));
        if (!Decompressors.endsInZeros(rest)) {
          throw members.strayBytes("after its end");
        }
        return from + at;
      }
    }
    throw new EOFException();
  }

  /** Moves to the 64-bit numbers among the extra fields, or else to their end. */
  private static ByteBuffer wideFields(ByteBuffer extra) {
    while (extra.remaining() >= 2 * Short.BYTES) {
      int id = extra.getChar();
      int length = Math.min(extra.getChar(), extra.remaining());
      if (id == WIDE_EXTRA) {
        return extra.limit(extra.position() + length);
      }
      extra.position(extra.position() + length);
    }
    return extra;
  }

  private static long widened(long narrow, ByteBuffer wide) {
    return narrow == SEE_WIDE && wide.remaining() >= Long.BYTES ? wide.getLong() : narrow;
  }

  /** A stretch of the file. Several may be read in turns, and none closes it. */
  static InputStream region(SeekableByteChannel zip, long position, long length)
      throws IOException {
    if (position < 0 || length < 0 || length > zip.size() - position) {
      throw new EOFException();
    }
    return new BoundedSeekableByteChannelInputStream(position, length, zip);
  }

  static ByteBuffer fields(SeekableByteChannel zip, long position, int length) throws IOException {
    return fields(region(zip, position, length), length);
  }

  private static ByteBuffer fields(InputStream in, int length) throws IOException {
    byte[] bytes = new byte[length];
    IOUtils.readFully(in, bytes);
    return ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
  }
}
