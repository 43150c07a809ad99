package io.mayhap.internal.container;

import static io.mayhap.internal.container.FileSection.CACHE_LINE;
import static io.mayhap.internal.container.LittleEndian.U32;
import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.format.DamagedFilterException;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * The table of version 1. Each section must start at the first boundary after the one before it, so
 * that one rule excludes overlaps, gaps and misalignment.
 */
final class SectionTableV1 {
  private static final int COUNT = 72;
  private static final int RESERVED = 76;
  private static final int START = 128;
  private static final int MIN_SECTIONS = 2;
  private static final int MAX_SECTIONS = 32;
  private static final int ENTRY_BYTES = 32;
  private static final int NAME_BYTES = 16;
  private static final int OFFSET = 16;
  private static final int LENGTH = 24;

  private SectionTableV1() {}

  /** The offset just past a table of so many sections. */
  private static int end(int sections) {
    return START + sections * ENTRY_BYTES;
  }

  static SectionTable read(MemorySegment first, FileSection checksums, String source)
      throws DamagedFilterException {
    HeaderLayout.checkZero("reserved header", first, RESERVED, START, source);
    long count = Integer.toUnsignedLong(first.get(U32, COUNT));
    long fitting = (first.byteSize() - START) / ENTRY_BYTES;
    HeaderLayout.checkRange(
        "section count", count, MIN_SECTIONS, Math.min(MAX_SECTIONS, fitting), source);
    List<FileSection> sections = new ArrayList<>();
    long next = FileSection.align(end((int) count), CACHE_LINE);
    for (int i = 0; i < count; i++) {
      MemorySegment entry = first.asSlice(end(i), ENTRY_BYTES);
      FileSection section =
          new FileSection(name(entry, i, source), entry.get(U64, OFFSET), entry.get(U64, LENGTH));
      String of = " of section " + section.name();
      HeaderLayout.checkRange("offset" + of, section.offset(), next, next, source);
      if (i < count - 1) {
        HeaderLayout.checkRange(
            "length" + of, section.length(), 0, checksums.offset() - next, source);
      }
      next = FileSection.align(section.end(), CACHE_LINE);
      sections.add(section);
    }
    if (!sections.getLast().equals(checksums)) {
      throw new DamagedFilterException(source, "last section", checksums, sections.getLast());
    }
    List<FileSection> all = List.copyOf(sections);
    return new SectionTable(end(all.size()), all, all.subList(1, all.size() - 1));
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
