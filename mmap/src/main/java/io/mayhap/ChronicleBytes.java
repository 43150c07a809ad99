package io.mayhap;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.open.FileBytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferOverflowException;
import java.nio.ByteOrder;
import java.util.Objects;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.bytes.BytesStore;

/**
 * Keys and filters in Chronicle Bytes, which those who use this class add as a dependency. A key is
 * hashed where it lies, and means what the same bytes in an array do. Offsets are absolute, reach
 * up to the read limit, and move no position. Released bytes throw IllegalStateException.
 */
@SuppressWarnings("exports") // Only those who use this class need to read Chronicle.
public final class ChronicleBytes {
  private static final int PAGE_BYTES = 4096;
  private static final boolean IS_LITTLE_ENDIAN =
      ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN);

  /** A segment over the address would outlive a release or growth, so all reads go through this. */
  private static final ByteAccess<BytesStore<?, ?>> ACCESS =
      new ByteAccess<>() {
        @Override
        public byte getByte(BytesStore<?, ?> bytes, long index) {
          return bytes.readByte(index);
        }

        @Override
        public int getInt(BytesStore<?, ?> bytes, long index) {
          return isOneRead(index) ? bytes.readInt(index) : ByteAccess.super.getInt(bytes, index);
        }

        @Override
        public long getLong(BytesStore<?, ?> bytes, long index) {
          return isOneRead(index) ? bytes.readLong(index) : ByteAccess.super.getLong(bytes, index);
        }
      };

  private static final KeyForm<BytesStore<?, ?>> FORM = KeyForm.of(ACCESS);

  private ChronicleBytes() {}

  /**
   * Asks about a key in some bytes.
   *
   * @param filter the filter
   * @param bytes holds the key
   * @param offset where the key starts
   * @param length the key's bytes
   * @return false if it is certainly absent
   */
  public static boolean mayContain(
      Filter filter, BytesStore<?, ?> bytes, long offset, long length) {
    checkReadable(bytes, offset, length);
    return ((Door) filter).ask(FORM, bytes, offset, length);
  }

  /**
   * Adds a key in some bytes.
   *
   * @param builder the builder
   * @param bytes holds the key
   * @param offset where the key starts
   * @param length the key's bytes
   */
  public static void add(FilterBuilder builder, BytesStore<?, ?> bytes, long offset, long length) {
    checkReadable(bytes, offset, length);
    builder.add(FORM, bytes, offset, length);
  }

  /**
   * Verifies a private copy of a filter in some bytes, which may then be released or reused.
   *
   * @param bytes holds the filter
   * @param offset where the filter starts
   * @param length exactly the filter's bytes
   * @return the filter, to be closed
   * @throws IOException a {@link FilterFormatException}, if the bytes are not a sound filter
   */
  public static FilterFile load(BytesStore<?, ?> bytes, long offset, long length)
      throws IOException {
    checkReadable(bytes, offset, length);
    return FilterFile.verified(FileBytes.copy(new Range(bytes, offset, offset + length), "bytes"));
  }

  /**
   * Writes a filter at the write position, and advances that.
   *
   * @param filter the filter
   * @param bytes receives it; if there is too little room, nothing is written
   * @return the bytes written
   */
  public static long write(FilterFile filter, Bytes<?> bytes) {
    checkNotReleased(bytes);
    long length = filter.info().fileBytes();
    if (length > bytes.writeRemaining()) {
      throw new BufferOverflowException();
    }
    filter.copyOut((piece, offset) -> bytes.write(piece));
    return length;
  }

  /** Mapped bytes read past a chunk's end rather than into the next. Chunks are whole pages. */
  private static boolean isOneRead(long index) {
    return IS_LITTLE_ENDIAN && (index & (PAGE_BYTES - 1)) <= PAGE_BYTES - Long.BYTES;
  }

  private static void checkReadable(BytesStore<?, ?> bytes, long offset, long length) {
    checkNotReleased(bytes);
    Objects.checkFromIndexSize(offset - bytes.start(), length, bytes.readLimit() - bytes.start());
  }

  private static void checkNotReleased(BytesStore<?, ?> bytes) {
    if (bytes.refCount() <= 0) {
      throw new IllegalStateException("the bytes were released");
    }
  }

  /** Unlike Chronicle's own stream, it moves no position and takes no reference. */
  private static final class Range extends InputStream {
    private final BytesStore<?, ?> bytes;
    private final long end;
    private long position;

    Range(BytesStore<?, ?> bytes, long position, long end) {
      this.bytes = bytes;
      this.position = position;
      this.end = end;
    }

    @Override
    public int read() {
      return position == end ? -1 : ACCESS.getByteAsUnsignedInt(bytes, position++);
    }

    @Override
    public int read(byte[] target, int offset, int length) {
      int count = (int) Math.min(length, end - position);
      ACCESS.copyToByteArray(bytes, position, target, offset, count);
      position += count;
      return count == 0 && length > 0 ? -1 : count;
    }
  }
}
