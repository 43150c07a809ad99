package io.mayhap.internal.container;

import static io.mayhap.internal.container.LittleEndian.U16;
import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;

/**
 * The table of version 2, which has a kind and a length for each section. Offsets follow from the
 * lengths, so no file can state an overlap, a gap or a misalignment.
 */
final class SectionTableV2 {
  private static final int COUNT = 78;
  private static final int START = 80;
  private static final int ENTRY_BYTES = 8;
  private static final int KIND_BITS = 16;
  private static final int MAX_SECTIONS = 64;

  /** A section of this length starts on a cache line. Padding would swell a shorter one. */
  private static final int LONG_SECTION_BYTES = 1024;

  private SectionTableV2() {}

  /** The offset just past a table of so many sections. */
  static int end(int sections) {
    return START + sections * ENTRY_BYTES;
  }

  /** Where these contents go in a file, and then where its checksums go. */
  static List<FileSection> place(SequencedMap<String, SectionSpool> contents) {
    List<FileSection> sections = new ArrayList<>();
    long end = end(contents.size());
    for (var content : contents.entrySet()) {
      sections.add(after(end, content.getKey(), content.getValue().size()));
      end = sections.getLast().end();
    }
    long body = bodyBytes(sections);
    long checksums = Checksums.chunks(body) * Checksums.ENTRY_BYTES;
    sections.add(new FileSection(FileSection.CHECKSUMS, body, checksums));
    return sections;
  }

  /** The checksums are not among the sections, since the file's length says where they lie. */
  static void write(List<FileSection> sections, MemorySegment to) {
    to.set(U16, COUNT, (char) sections.size());
    for (int i = 0; i < sections.size(); i++) {
      FileSection section = sections.get(i);
      to.set(U64, end(i), (section.length() << KIND_BITS) | SectionKinds.of(section.name()));
    }
  }

  static SectionTable read(MemorySegment first, FileSection checksums, String source)
      throws FilterFormatException {
    int count = first.get(U16, COUNT);
    long fitting = (first.byteSize() - START) / ENTRY_BYTES;
    HeaderLayout.checkRange("section count", count, 1, Math.min(MAX_SECTIONS, fitting), source);
    List<FileSection> all = new ArrayList<>();
    List<FileSection> required = new ArrayList<>();
    long end = end(count);
    for (int i = 0; i < count; i++) {
      int kind = first.get(U16, end(i));
      long length = first.get(U64, end(i)) >>> KIND_BITS;
      FileSection section = after(end, SectionKinds.name(kind, source), length);
      all.add(section);
      if (!SectionKinds.isOptional(kind)) {
        required.add(section);
      }
      end = section.end();
    }
    // The sum of 64 lengths of 48 bits cannot wrap, so this puts every section within the body.
    long body = checksums.offset();
    HeaderLayout.checkRange("end of the sections and padding", bodyBytes(all), body, body, source);
    // Kernels count on a family's sections lying end to end.
    if (!all.subList(0, required.size()).equals(required)) {
      List<String> names = all.stream().map(FileSection::name).toList();
      throw new DamagedFilterException(source, "sections", "the optional ones last", names);
    }
    all.add(checksums);
    return new SectionTable(end(count), List.copyOf(all), required.stream().skip(1).toList());
  }

  private static FileSection after(long end, String name, long length) {
    int alignment = length >= LONG_SECTION_BYTES ? FileSection.CACHE_LINE : Long.BYTES;
    return new FileSection(name, FileSection.align(end, alignment), length);
  }

  private static long bodyBytes(List<FileSection> sections) {
    long body = 0;
    for (FileSection section : sections) {
      body = Math.max(body, section.end() + SectionKinds.marginBytes(section.name()));
    }
    return FileSection.align(body, Long.BYTES);
  }
}
