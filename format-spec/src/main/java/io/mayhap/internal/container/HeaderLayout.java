package io.mayhap.internal.container;

import static io.mayhap.internal.container.LittleEndian.U16;
import static io.mayhap.internal.container.LittleEndian.U32;
import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import java.lang.foreign.MemorySegment;

/** Where each field lies in the header of version 1, and what it may hold. */
final class HeaderLayout {
  static final int BYTES = 128;

  /** Room for the most keys at 64 bits each, twice over. It keeps sums of offsets from wrapping. */
  private static final long MAX_FILE_BYTES = 16 * FilterHeader.MAX_KEYS;

  private static final int FILE_BYTES = 16;

  private static final int KEYS = 32;
  private static final int SEED = 40;
  private static final int RATE = 48;
  private static final int FAMILY = 56;
  private static final int BITS = 57;
  private static final int KEY_TYPE = 58;
  private static final int KEY_HASH = 59;
  private static final int NORMALISATION = 60;
  private static final int DIGEST = 61;
  private static final int KEY_LENGTH = 62;
  private static final int UNITS = 64;
  private static final int SECTIONS = 72;
  private static final int RESERVED = 76;

  private HeaderLayout() {}

  static void write(FileHeader file, FilterHeader header, int sections, MemorySegment to) {
    Preamble.write(file.version(), to);
    to.set(U64, FILE_BYTES, file.bytes());
    to.set(U64, FileHeader.ID_OFFSET, file.id());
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
    to.set(U32, SECTIONS, sections);
  }

  /** What the start of a file claims. No checksum has vouched for it yet. */
  static FileHeader readFile(MemorySegment start, String source) throws FilterFormatException {
    FormatVersion version = Preamble.read(start, source);
    if (start.byteSize() < BYTES) {
      throw cutOff(start.byteSize(), source);
    }
    long stated = start.get(U64, FILE_BYTES);
    checkRange("stated file length", stated, BYTES + Checksums.ENTRY_BYTES, MAX_FILE_BYTES, source);
    long body = Checksums.bodyBytes(stated);
    if (body % FileSection.ALIGNMENT != 0
        || body + Checksums.chunks(body) * Checksums.ENTRY_BYTES != stated) {
      throw new DamagedFilterException(
          source, "stated file length", "whole cache lines and their checksums", stated);
    }
    return new FileHeader(version, start.get(U64, FileHeader.ID_OFFSET), stated);
  }

  static FilterHeader readFilter(MemorySegment verified, String source)
      throws DamagedFilterException {
    FilterHeader header = filterFields(verified);
    checkRanges(header, verified, source);
    return header;
  }

  private static FilterHeader filterFields(MemorySegment from) {
    return new FilterHeader(
        from.get(U64, KEYS),
        from.get(U64, SEED),
        Double.longBitsToDouble(from.get(U64, RATE)),
        unsignedByte(from, FAMILY),
        unsignedByte(from, BITS),
        from.get(U64, UNITS),
        new FilterHeader.KeyFields(
            unsignedByte(from, KEY_TYPE),
            unsignedByte(from, KEY_HASH),
            unsignedByte(from, NORMALISATION),
            unsignedByte(from, DIGEST),
            from.get(U16, KEY_LENGTH)));
  }

  static long sectionCount(MemorySegment from) {
    return Integer.toUnsignedLong(from.get(U32, SECTIONS));
  }

  private static void checkRanges(FilterHeader header, MemorySegment from, String source)
      throws DamagedFilterException {
    checkRange("key count", header.keys(), 0, FilterHeader.MAX_KEYS, source);
    checkRange("unit count", header.units(), 1, FilterHeader.MAX_KEYS, source);
    if (!(header.rate() >= 0 && header.rate() <= 1)) {
      throw new DamagedFilterException(source, "rate", "0 to 1", header.rate());
    }
    checkZero("reserved header", from, RESERVED, BYTES, source);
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
        source, "file length (cut off)", "at least " + BYTES + " bytes", size);
  }

  private static int unsignedByte(MemorySegment from, long at) {
    return Byte.toUnsignedInt(from.get(U8, at));
  }
}
