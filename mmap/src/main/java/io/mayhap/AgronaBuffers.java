package io.mayhap;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.open.FileBytes;
import java.io.IOException;
import java.util.Objects;
import org.agrona.DirectBuffer;
import org.agrona.MutableDirectBuffer;
import org.agrona.io.DirectBufferInputStream;

/**
 * Keys and filters in Agrona's buffers, which those who use this class add as a dependency. A key
 * is hashed where it lies, and means what the same bytes in an array do. Agrona's buffers need
 * {@code --add-exports java.base/jdk.internal.misc=ALL-UNNAMED}.
 */
@SuppressWarnings("exports") // Only those who use this class need to read Agrona.
public final class AgronaBuffers {
  private static final ByteAccess<DirectBuffer> ACCESS =
      new ByteAccess<>() {
        @Override
        public byte getByte(DirectBuffer buffer, long index) {
          return buffer.getByte((int) index);
        }

        @Override
        public int getInt(DirectBuffer buffer, long index) {
          return buffer.getInt((int) index, LITTLE_ENDIAN);
        }

        @Override
        public long getLong(DirectBuffer buffer, long index) {
          return buffer.getLong((int) index, LITTLE_ENDIAN);
        }
      };

  private static final KeyForm<DirectBuffer> FORM = KeyForm.of(ACCESS);

  private AgronaBuffers() {}

  /**
   * Asks about a key in a buffer.
   *
   * @param filter the filter
   * @param buffer holds the key
   * @param offset where the key starts
   * @param length the key's bytes
   * @return false if it is certainly absent
   */
  public static boolean mayContain(Filter filter, DirectBuffer buffer, int offset, int length) {
    checkBounds(buffer, offset, length);
    return ((Door) filter).ask(FORM, buffer, offset, length);
  }

  /**
   * Adds a key in a buffer.
   *
   * @param builder the builder
   * @param buffer holds the key
   * @param offset where the key starts
   * @param length the key's bytes
   */
  public static void add(FilterBuilder builder, DirectBuffer buffer, int offset, int length) {
    checkBounds(buffer, offset, length);
    builder.add(FORM, buffer, offset, length);
  }

  /**
   * Verifies a private copy of a filter in a buffer, whose memory may then be freed or reused.
   *
   * @param buffer holds the filter
   * @param offset where the filter starts
   * @param length exactly the filter's bytes
   * @return the filter, to be closed
   * @throws IOException a {@link FilterFormatException}, if the bytes are not a sound filter
   */
  public static FilterFile load(DirectBuffer buffer, int offset, int length) throws IOException {
    checkBounds(buffer, offset, length);
    return FilterFile.verified(
        FileBytes.copy(new DirectBufferInputStream(buffer, offset, length), "buffer"));
  }

  /**
   * Writes a filter into a buffer, which must have room or be able to expand.
   *
   * @param filter the filter
   * @param buffer receives it
   * @param offset where it starts
   * @return the bytes written
   */
  public static int write(FilterFile filter, MutableDirectBuffer buffer, int offset) {
    long length = filter.info().fileBytes();
    long room = buffer.isExpandable() ? Integer.MAX_VALUE : buffer.capacity();
    Objects.checkFromIndexSize(offset, length, room);
    filter.copyOut((piece, at) -> buffer.putBytes(offset + (int) at, piece));
    return (int) length;
  }

  /** Agrona's own checks can be turned off. */
  private static void checkBounds(DirectBuffer buffer, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, buffer.capacity());
  }
}
