package io.mayhap.internal.container;

import static io.mayhap.internal.container.LittleEndian.U16;
import static io.mayhap.internal.container.LittleEndian.U32;
import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;

import io.mayhap.format.DamagedFilterException;
import java.lang.foreign.MemorySegment;

/** Where each field of the header lies. */
final class HeaderLayout {
  static final int FILE_BYTES = 16;
  static final int BYTES = 128;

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

  static void write(FilterHeader header, int sections, long fileBytes, MemorySegment to) {
    Preamble.write(to);
    to.set(U64, FILE_BYTES, fileBytes);
    to.set(U64, FilterHeader.ID_OFFSET, header.id());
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

  static FilterHeader read(MemorySegment from) {
    return new FilterHeader(
        from.get(U64, FilterHeader.ID_OFFSET),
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

  static void checkRanges(FilterHeader header, MemorySegment from, String source)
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
