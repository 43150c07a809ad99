package io.mayhap.vectors.plain;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.zip.CRC32C;

/** The constants, offsets and arithmetic of FORMAT.md. */
public final class Spec {
  public static final long GUARD = 0x2545f4914f6cdd1dL;
  public static final long M1 = 0xc28f82822b650bedL;
  public static final long M2 = 0x9e3779b97f4a7c15L;
  public static final long MAGIC = 0x0a1a0a0d59414d89L;

  public static final int HEADER_BYTES = 128;
  public static final int ENTRY_BYTES = 32;
  public static final int NAME_BYTES = 16;
  public static final int CHUNK_BYTES = 4096;

  /** A number in the header. */
  public enum Field {
    MAGIC(0, 8),
    VERSION(8, 4),
    VERSION_CRC(12, 4),
    LENGTH(16, 8),
    ID(24, 8),
    KEYS(32, 8),
    SEED(40, 8),
    RATE(48, 8),
    FAMILY(56, 1),
    BITS(57, 1),
    KEY_TYPE(58, 1),
    KEY_HASH(59, 1),
    NORMALISATION(60, 1),
    DIGEST(61, 1),
    KEY_LENGTH(62, 2),
    UNITS(64, 8),
    SECTIONS(72, 4);

    public final int offset;
    public final int size;

    Field(int offset, int size) {
      this.offset = offset;
      this.size = size;
    }

    public long in(byte[] file) {
      return get(file, offset, size);
    }

    public void set(byte[] file, long value) {
      put(file, offset, size, value);
    }
  }

  private Spec() {}

  public static long scatter(long h) {
    h ^= h >>> 33;
    h *= 0xff51afd7ed558ccdL;
    h ^= h >>> 33;
    return h * 0xc4ceb9fe1a85ec53L;
  }

  public static long mix(long h) {
    return scatter(h) ^ (scatter(h) >>> 33);
  }

  public static long get(byte[] bytes, int at, int size) {
    long value = 0;
    for (int i = 0; i < size; i++) {
      value |= (bytes[at + i] & 0xffL) << (8 * i);
    }
    return value;
  }

  public static void put(byte[] bytes, int at, int size, long value) {
    for (int i = 0; i < size; i++) {
      bytes[at + i] = (byte) (value >>> (8 * i));
    }
  }

  public static long crc(byte[] bytes, int from, int to) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, from, to - from);
    return crc.getValue();
  }

  public static int chunks(byte[] file) {
    return Math.ceilDiv(file.length, CHUNK_BYTES + 4);
  }

  public static int body(byte[] file) {
    return file.length - 4 * chunks(file);
  }

  /** What the entry of a chunk must be. */
  public static long checksum(byte[] file, int chunk) {
    long crc = crc(file, CHUNK_BYTES * chunk, Math.min(body(file), CHUNK_BYTES * (chunk + 1)));
    return crc ^ checksumMask(Field.ID.in(file), chunk);
  }

  public static long checksumMask(long id, long chunk) {
    return mix(id + (chunk + 1) * M2) & 0xffffffffL;
  }

  /** Where an entry of the section table starts. */
  public static int entry(int section) {
    return HEADER_BYTES + ENTRY_BYTES * section;
  }

  public static int align(int offset) {
    return Math.ceilDiv(offset, 64) * 64;
  }

  static boolean within(long value, long least, long most) {
    return Long.compareUnsigned(value, least) >= 0 && Long.compareUnsigned(value, most) <= 0;
  }

  static Optional<String> utf8(byte[] bytes) {
    try {
      return Optional.of(
          StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException ignored) {
      return Optional.empty();
    }
  }
}
