package io.mayhap.internal.keys;

import static io.mayhap.internal.container.LittleEndian.U32;
import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;

import com.dynatrace.hash4j.hashing.ByteAccess;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A way to give a key. A key travels as its form, an object, an offset and a length, so that one
 * method serves every form and nothing is allocated. Whoever takes it from a user checks the
 * bounds. A string and a UUID are taken whole, whatever the offset and length.
 */
@SuppressWarnings("exports") // The only readers of this package require hash4j themselves.
public final class KeyForm<T> {
  /** A key as it is written: text, hex digits, a decimal integer or a host. */
  public static final KeyForm<CharSequence> STRING = new KeyForm<>(null);

  /** The same key as its usual string. */
  public static final KeyForm<UUID> UUID = new KeyForm<>(null);

  /** A key as it is written, in UTF-8. */
  public static final KeyForm<byte[]> UTF8 = of(KeyCodec.ARRAYS);

  /** UTF-8 text, a raw digest or any bytes, as the key type has it. */
  public static final KeyForm<byte[]> BYTES = of(KeyCodec.ARRAYS);

  /** The same as {@link #BYTES}. hash4j's own access to segments needs Java 25. */
  public static final KeyForm<MemorySegment> SEGMENT = of(new SegmentAccess());

  /** The 4 or 16 bytes of an IP address. */
  public static final KeyForm<byte[]> ADDRESS = of(KeyCodec.ARRAYS);

  private final @Nullable ByteAccess<T> access;

  private KeyForm(@Nullable ByteAccess<T> access) {
    this.access = access;
  }

  /** A form that means what {@link #BYTES} does, for bytes that lie elsewhere. */
  public static <T> KeyForm<T> of(ByteAccess<T> access) {
    return new KeyForm<>(access);
  }

  boolean isWritten() {
    return access == null || this == UTF8;
  }

  ByteAccess<T> access() {
    return Objects.requireNonNull(access);
  }

  /** The key's bytes in an array of their own. Throws for a string that has no UTF-8. */
  byte[] copy(T key, long offset, long length) {
    return access != null
        ? copy(key, offset, length, access)
        : Utf8.of(key instanceof CharSequence text ? text : key.toString());
  }

  static <T> byte[] copy(T key, long offset, long length, ByteAccess<T> access) {
    if (length > Integer.MAX_VALUE / 4) {
      throw new IllegalArgumentException("a key of " + length + " bytes is too long to prepare");
    }
    byte[] bytes = new byte[(int) length];
    access.copyToByteArray(key, offset, bytes, 0, bytes.length);
    return bytes;
  }

  private static final class SegmentAccess implements ByteAccess<MemorySegment> {
    @Override
    public byte getByte(MemorySegment key, long offset) {
      return key.get(U8, offset);
    }

    @Override
    public int getInt(MemorySegment key, long offset) {
      return key.get(U32, offset);
    }

    @Override
    public long getLong(MemorySegment key, long offset) {
      return key.get(U64, offset);
    }

    @Override
    public void copyToByteArray(MemorySegment key, long offset, byte[] target, int at, int length) {
      MemorySegment.copy(key, U8, offset, target, at, length);
    }
  }
}
