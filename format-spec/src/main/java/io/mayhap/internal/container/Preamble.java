package io.mayhap.internal.container;

import static io.mayhap.internal.container.LittleEndian.U32;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NotAFilterException;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32C;

/**
 * The first 16 bytes, which every version keeps: the magic number, the version, and a checksum of
 * both. That checksum is what tells a newer file from one with a flipped bit in its version.
 */
public final class Preamble {
  public static final int BYTES = 16;

  private static final byte[] MAGIC = {(byte) 0x89, 'M', 'A', 'Y', '\r', '\n', 0x1a, '\n'};
  private static final int SIGNATURE_BYTES = 4;
  private static final int VERSION = 8;
  private static final int CHECKSUM = 12;
  private static final HexFormat HEX = HexFormat.ofDelimiter(" ");

  private Preamble() {}

  /** Whether a file that starts with these bytes starts with the magic number. */
  public static boolean hasMagic(byte[] start) {
    return start.length >= MAGIC.length && agreesWithMagic(start, MAGIC.length);
  }

  static void write(FormatVersion version, MemorySegment header) {
    header.copyFrom(MemorySegment.ofArray(preamble(version.number())));
  }

  static FormatVersion read(MemorySegment file, String source) throws FilterFormatException {
    byte[] start = MappedCopy.of(file, 0, (int) Math.min(BYTES, file.byteSize()));
    if (start.length == 0) {
      throw new NotAFilterException(source, "the file is empty");
    }
    int magicBytes = Math.min(start.length, MAGIC.length);
    if (!agreesWithMagic(start, magicBytes)) {
      throw wrongMagic(start, HEX.formatHex(start, 0, magicBytes), source);
    }
    if (start.length < BYTES) {
      throw HeaderLayout.cutOff(start.length, source);
    }
    int version = MemorySegment.ofArray(start).get(U32, VERSION);
    if (version == 0 || !Arrays.equals(start, preamble(version))) {
      throw new DamagedFilterException(
          source,
          "header, bytes 8 to 15 (version and its checksum)",
          HEX.formatHex(preamble(FormatVersion.WRITTEN.number()), VERSION, BYTES),
          HEX.formatHex(start, VERSION, BYTES));
    }
    return FormatVersion.of(version, source);
  }

  private static FilterFormatException wrongMagic(byte[] start, String found, String source) {
    String expected = HEX.formatHex(MAGIC);
    boolean restIsOurs =
        start.length == BYTES
            && Arrays.stream(FormatVersion.values())
                .map(version -> preamble(version.number()))
                .anyMatch(ours -> Arrays.equals(start, VERSION, BYTES, ours, VERSION, BYTES));
    if (restIsOurs) {
      return new DamagedFilterException(
          source, "header, bytes 0 to 7 (magic number)", expected, found);
    }
    if (start.length >= SIGNATURE_BYTES && agreesWithMagic(start, SIGNATURE_BYTES)) {
      return new DamagedFilterException(
          source, "magic number (was the file transferred as text?)", expected, found);
    }
    return new NotAFilterException(
        source, "magic number: expected " + expected + ", found " + found);
  }

  private static boolean agreesWithMagic(byte[] start, int count) {
    return Arrays.equals(start, 0, count, MAGIC, 0, count);
  }

  private static byte[] preamble(int version) {
    byte[] bytes = Arrays.copyOf(MAGIC, BYTES);
    MemorySegment segment = MemorySegment.ofArray(bytes);
    segment.set(U32, VERSION, version);
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, CHECKSUM);
    segment.set(U32, CHECKSUM, (int) crc.getValue());
    return bytes;
  }
}
