package io.mayhap.internal.container;

import static io.mayhap.internal.container.LittleEndian.U16;
import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import java.lang.foreign.MemorySegment;

/** Where each field lies in the header, and what it may hold. */
final class HeaderLayout {
  /** No body is shorter, so a reader of a stream can take this much before it knows the length. */
  static final int MIN_BODY_BYTES = 128;

  /** Room for the most keys at 64 bits each, twice over. It keeps sums of offsets from wrapping. */
  private static final long MAX_FILE_BYTES = 16 * FilterHeader.MAX_KEYS;

  private static final int FILE_BYTES = 16;

  /** Where the filter's description starts. The offsets below count from there. */
  private static final int DESCRIPTION_V1 = 32;

  static final int DESCRIPTION_V2 = 40;

  private static final int KEYS = 0;
  private static final int SEED = 8;
  private static final int RATE = 16;
  private static final int FAMILY = 24;
  private static final int BITS = 25;
  private static final int KEY_TYPE = 26;
  private static final int KEY_HASH = 27;
  private static final int NORMALISATION = 28;
  private static final int DIGEST = 29;
  private static final int KEY_LENGTH = 30;
  private static final int UNITS = 32;

  /** The top two bytes of that word belong to the section table. */
  private static final long UNITS_MASK_V2 = (1L << 48) - 1;

  private HeaderLayout() {}

  /** Writes the fields of version 2 that every file has. */
  static void writeFile(long id, long fileBytes, MemorySegment file) {
    Preamble.write(FormatVersion.V2, file);
    file.set(U64, FILE_BYTES, fileBytes);
    file.set(U64, FileHeader.ID_OFFSET, id);
    file.set(U64, FileHeader.ID_COPY_OFFSET, id);
  }

  /** Writes a description of version 2. The section table must be written after it. */
  static void writeDescription(FilterHeader header, MemorySegment to) {
    to.set(U64, KEYS, header.keys());
    to.set(U64, SEED, header.seed());
    to.set(U64, RATE, Double.doubleToLongBits(header.rate()));
    to.set(U8, FAMILY, (byte) header.family());
    to.set(U8, BITS, (byte) header.bits());
    to.set(U8, KEY_TYPE, (byte) header.keyFields().type());
    to.set(U8, KEY_HASH, (byte) header.keyFields().hash());
    to.set(U8, NORMALISATION, (byte) header.keyFields().normalisation());
    to.set(U8, DIGEST, (byte) header.keyFields().digest());
    to.set(U16, KEY_LENGTH, (char) header.keyFields().length());
    to.set(U64, UNITS, header.units());
  }

  /** What the start of a file claims. No checksum has vouched for it yet. */
  static FileHeader readFile(MemorySegment start, String source) throws FilterFormatException {
    FormatVersion version = Preamble.read(start, source);
    if (start.byteSize() < MIN_BODY_BYTES) {
      throw cutOff(start.byteSize(), source);
    }
    long stated = start.get(U64, FILE_BYTES);
    checkRange(
        "stated file length",
        stated,
        MIN_BODY_BYTES + Checksums.ENTRY_BYTES,
        MAX_FILE_BYTES,
        source);
    long body = Checksums.bodyBytes(stated);
    int alignment = version == FormatVersion.V1 ? FileSection.CACHE_LINE : Long.BYTES;
    if (body % alignment != 0 || body + Checksums.chunks(body) * Checksums.ENTRY_BYTES != stated) {
      throw new DamagedFilterException(
          source,
          "stated file length",
          "a multiple of " + alignment + " and its checksums",
          stated);
    }
    return new FileHeader(version, start.get(U64, FileHeader.ID_OFFSET), stated);
  }

  /** Call it after the section table is read: a newer section may give these fields new ranges. */
  static FilterHeader readFilter(FileHeader file, MemorySegment verified, String source)
      throws DamagedFilterException {
    return switch (file.version()) {
      case V1 -> checked(filterFields(verified.asSlice(DESCRIPTION_V1), -1L), source);
      case V2 -> readDescription(verified.asSlice(DESCRIPTION_V2), source);
    };
  }

  /** Reads a description of version 2, in a header or in a store's record. */
  static FilterHeader readDescription(MemorySegment verified, String source)
      throws DamagedFilterException {
    return checked(filterFields(verified, UNITS_MASK_V2), source);
  }

  static void checkIdCopy(FileHeader file, MemorySegment verified, String source)
      throws DamagedFilterException {
    long id = file.id();
    long copy = verified.get(U64, FileHeader.ID_COPY_OFFSET);
    if (file.version() != FormatVersion.V1 && copy != id) {
      throw new DamagedFilterException(
          source, "second copy of the id", "%016x".formatted(id), "%016x".formatted(copy));
    }
  }

  private static FilterHeader filterFields(MemorySegment from, long unitsMask) {
    return new FilterHeader(
        from.get(U64, KEYS),
        from.get(U64, SEED),
        Double.longBitsToDouble(from.get(U64, RATE)),
        unsignedByte(from, FAMILY),
        unsignedByte(from, BITS),
        from.get(U64, UNITS) & unitsMask,
        new FilterHeader.KeyFields(
            unsignedByte(from, KEY_TYPE),
            unsignedByte(from, KEY_HASH),
            unsignedByte(from, NORMALISATION),
            unsignedByte(from, DIGEST),
            from.get(U16, KEY_LENGTH)));
  }

  private static FilterHeader checked(FilterHeader header, String source)
      throws DamagedFilterException {
    checkRange("key count", header.keys(), 0, FilterHeader.MAX_KEYS, source);
    checkRange("unit count", header.units(), 1, FilterHeader.MAX_KEYS, source);
    if (!(header.rate() >= 0 && header.rate() <= 1)) {
      throw new DamagedFilterException(source, "rate", "0 to 1", header.rate());
    }
    return header;
  }

  static void checkRange(String field, long value, long min, long max, String source)
      throws DamagedFilterException {
    if (value < min || value > max) {
      Object expected = min == max ? min : min + " to " + max;
      throw new DamagedFilterException(source, field, expected, Long.toUnsignedString(value));
    }
  }

  static void checkZero(String what, MemorySegment file, long from, long to, String source)
      throws DamagedFilterException {
    for (long at = from; at < to; at++) {
      if (file.get(U8, at) != 0) {
        throw new DamagedFilterException(source, what + " byte " + at, 0, unsignedByte(file, at));
      }
    }
  }

  static DamagedFilterException cutOff(long size, String source) {
    return new DamagedFilterException(
        source, "file length (cut off)", "at least " + MIN_BODY_BYTES + " bytes", size);
  }

  private static int unsignedByte(MemorySegment from, long at) {
    return Byte.toUnsignedInt(from.get(U8, at));
  }
}
