package io.mayhap.internal.container;

import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.format.DamagedFilterException;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * The table that follows the header. Each section must start at the first boundary after the one
 * before it, so that one rule excludes overlaps, gaps and misalignment.
 */
final class SectionTable {
  private static final int MIN_SECTIONS = 2;
  static final int MAX_SECTIONS = 32;
  private static final int ENTRY_BYTES = 32;
  private static final int NAME_BYTES = 16;
  private static final int OFFSET = 16;
  private static final int LENGTH = 24;

  private SectionTable() {}

  /** The offset just past a table of so many sections. */
  static int end(int sections) {
    return HeaderLayout.BYTES + sections * ENTRY_BYTES;
  }

  static void write(List<FileSection> sections, MemorySegment to) {
    for (int i = 0; i < sections.size(); i++) {
      FileSection section = sections.get(i);
      MemorySegment entry = to.asSlice(end(i), ENTRY_BYTES);
      entry.copyFrom(MemorySegment.ofArray(section.name().getBytes(ISO_8859_1)));
      entry.set(U64, OFFSET, section.offset());
      entry.set(U64, LENGTH, section.length());
    }
  }

  /** Reads the table from the file's first chunk. The checksums start at {@code bodyBytes}. */
  static List<FileSection> read(MemorySegment first, long bodyBytes, long fileBytes, String source)
      throws DamagedFilterException {
    long count = HeaderLayout.sectionCount(first);
    long fitting = (first.byteSize() - HeaderLayout.BYTES) / ENTRY_BYTES;
    HeaderLayout.checkRange(
        "section count", count, MIN_SECTIONS, Math.min(MAX_SECTIONS, fitting), source);
    List<FileSection> sections = new ArrayList<>();
    long next = FileSection.align(end((int) count));
    for (int i = 0; i < count; i++) {
      MemorySegment entry = first.asSlice(end(i), ENTRY_BYTES);
      FileSection section =
          new FileSection(name(entry, i, source), entry.get(U64, OFFSET), entry.get(U64, LENGTH));
      String of = " of section " + section.name();
      HeaderLayout.checkRange("offset" + of, section.offset(), next, next, source);
      if (i < count - 1) {
        HeaderLayout.checkRange("length" + of, section.length(), 0, bodyBytes - next, source);
      }
      next = FileSection.align(section.end());
      sections.add(section);
    }
    if (!sections.getFirst().name().equals(FileSection.LABELS)) {
      throw new DamagedFilterException(
          source, "first section", FileSection.LABELS, sections.getFirst().name());
    }
    FileSection checksums =
        new FileSection(FileSection.CHECKSUMS, bodyBytes, fileBytes - bodyBytes);
    if (!sections.getLast().equals(checksums)) {
      throw new DamagedFilterException(source, "last section", checksums, sections.getLast());
    }
    return List.copyOf(sections);
  }

  private static String name(MemorySegment entry, int index, String source)
      throws DamagedFilterException {
    byte[] bytes = entry.asSlice(0, NAME_BYTES).toArray(U8);
    int length = 0;
    while (length < NAME_BYTES - 1 && isNameCharacter(bytes[length])) {
      length++;
    }
    boolean padded = length > 0;
    for (int i = length; i < NAME_BYTES; i++) {
      padded &= bytes[i] == 0;
    }
    if (!padded) {
      throw new DamagedFilterException(
          source,
          "name of section " + index,
          "1 to 15 small letters and digits, then zeros",
          HexFormat.of().formatHex(bytes));
    }
    return new String(bytes, 0, length, ISO_8859_1);
  }

  private static boolean isNameCharacter(byte b) {
    return (b >= 'a' && b <= 'z') || (b >= '0' && b <= '9');
  }
}
