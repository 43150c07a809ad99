package io.mayhap.vectors.plain;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/** The constants, offsets and arithmetic of FORMAT.md. */
public final class Spec {
  public static final long GUARD = 0x2545f4914f6cdd1dL;
  public static final long M1 = 0xc28f82822b650bedL;
  public static final long M2 = 0x9e3779b97f4a7c15L;
  public static final long MAGIC = 0x0a1a0a0d59414d89L;

  public static final int MIN_BODY_BYTES = 128;
  public static final int RECORD_HEADER_BYTES = 40;
  public static final int NAME_BYTES = 16;
  public static final int CHUNK_BYTES = 4096;

  private static final Pattern OUTER_SPACE = Pattern.compile("\\A[\\t-\\r ]+|[\\t-\\r ]+\\z");

  /** A number in the header: its offset and size, and then those of version 1 if they differ. */
  public enum Field {
    MAGIC(0, 8),
    VERSION(8, 4),
    VERSION_CRC(12, 4),
    LENGTH(16, 8),
    ID(24, 8),
    ID_COPY(32, 8, 24, 8),
    KEYS(40, 8, 32, 8),
    SEED(48, 8, 40, 8),
    RATE(56, 8, 48, 8),
    FAMILY(64, 1, 56, 1),
    BITS(65, 1, 57, 1),
    KEY_TYPE(66, 1, 58, 1),
    KEY_HASH(67, 1, 59, 1),
    NORMALISATION(68, 1, 60, 1),
    DIGEST(69, 1, 61, 1),
    KEY_LENGTH(70, 2, 62, 2),
    UNITS(72, 6, 64, 8),
    SECTIONS(78, 2, 72, 4);

    public final int offset;
    final int size;
    private final int offsetV1;
    private final int sizeV1;

    Field(int offset, int size) {
      this(offset, size, offset, size);
    }

    Field(int offset, int size, int offsetV1, int sizeV1) {
      this.offset = offset;
      this.size = size;
      this.offsetV1 = offsetV1;
      this.sizeV1 = sizeV1;
    }

    public int offsetIn(byte[] file) {
      return isVersion1(file) ? offsetV1 : offset;
    }

    public int sizeIn(byte[] file) {
      return isVersion1(file) ? sizeV1 : size;
    }

    public long in(byte[] file) {
      return get(file, offsetIn(file), sizeIn(file));
    }

    public void set(byte[] file, long value) {
      put(file, offsetIn(file), sizeIn(file), value);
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

  public static boolean isVersion1(byte[] file) {
    return get(file, 8, 4) == 1;
  }

  /** Where an entry of the section table starts. */
  public static int entry(int section) {
    return 80 + 8 * section;
  }

  public static int entryV1(int section) {
    return 128 + 32 * section;
  }

  /** Where a section of this length starts, if what comes before it ends at {@code end}. */
  public static long start(long end, long length) {
    return align(end, length < 1024 ? 8 : 64);
  }

  /** The same for a section of a store's member, counted from the start of {@code members}. */
  public static long startInMember(long end, long length) {
    return align(end, length > 0 && length % 64 == 0 ? 64 : 8);
  }

  /** The shortest body that holds a section which ends at {@code end}, and its margin. */
  public static long bodyNeeded(String name, long end) {
    return align(end, 8) + (List.of("tail", "solution", "members").contains(name) ? 128 : 8);
  }

  public static long align(long offset, int multiple) {
    return Math.ceilDiv(offset, multiple) * multiple;
  }

  static boolean isZero(byte[] file, int from, int to) {
    return Arrays.equals(file, from, to, new byte[to - from], 0, to - from);
  }

  static boolean within(long value, long least, long most) {
    return Long.compareUnsigned(value, least) >= 0 && Long.compareUnsigned(value, most) <= 0;
  }

  static String strip(String text) {
    return OUTER_SPACE.matcher(text).replaceAll("");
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
