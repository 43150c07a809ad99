package io.mayhap.internal.container;

import static io.mayhap.internal.container.LittleEndian.U16;
import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NewerFormatException;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;

/**
 * The table of version 2, which has a kind and a length for each section. Offsets follow from the
 * lengths, so no file can state an overlap, a gap or a misalignment. A table is the end of a
 * <em>description</em>, which a header has at offset 40 and a store's record at its start.
 */
final class SectionTableV2 {
  static final int COUNT = 38;
  static final int MAX_SECTIONS = 64;

  private static final int START = 40;
  private static final int ENTRY_BYTES = 8;
  private static final int KIND_BITS = 16;

  /** A section of this length starts on a cache line. Padding would swell a shorter one. */
  private static final int LONG_SECTION_BYTES = 1024;

  private SectionTableV2() {}

  /** Where a section of some length starts, after the end of the one before. */
  interface Placement {
    long offset(long end, long length);
  }

  /** The length of a description with so many sections. */
  static int descriptionBytes(int sections) {
    return START + sections * ENTRY_BYTES;
  }

  /** The offset just past a file's table of so many sections. */
  static int end(int sections) {
    return HeaderLayout.DESCRIPTION_V2 + descriptionBytes(sections);
  }

  /** Where these contents go in a file, and then where its checksums go. */
  static List<FileSection> place(SequencedMap<String, ? extends SectionContent> contents) {
    List<FileSection> sections = place(contents, end(contents.size()), SectionTableV2::inFile);
    long body = bodyBytes(sections);
    long checksums = Checksums.chunks(body) * Checksums.ENTRY_BYTES;
    sections.add(new FileSection(FileSection.CHECKSUMS, body, checksums));
    return sections;
  }

  static List<FileSection> place(
      SequencedMap<String, ? extends SectionContent> contents, long start, Placement placement) {
    List<FileSection> sections = new ArrayList<>();
    long end = start;
    for (var content : contents.entrySet()) {
      long length = content.getValue().size();
      sections.add(new FileSection(content.getKey(), placement.offset(end, length), length));
      end = sections.getLast().end();
    }
    return sections;
  }

  /** The checksums are not among the sections, since the file's length says where they lie. */
  static void write(List<FileSection> sections, MemorySegment description) {
    description.set(U16, COUNT, (char) sections.size());
    for (int i = 0; i < sections.size(); i++) {
      description.set(U64, descriptionBytes(i), entry(sections.get(i)));
    }
  }

  static long entry(FileSection section) {
    return (section.length() << KIND_BITS) | SectionKinds.of(section.name());
  }

  static SectionTable read(MemorySegment first, FileSection checksums, String source)
      throws FilterFormatException {
    MemorySegment description = first.asSlice(HeaderLayout.DESCRIPTION_V2);
    int count = description.get(U16, COUNT);
    long fitting = (description.byteSize() - START) / ENTRY_BYTES;
    HeaderLayout.checkRange("section count", count, 1, Math.min(MAX_SECTIONS, fitting), source);
    List<FileSection> all = entries(description, end(count), SectionTableV2::inFile, source);
    // The sum of 64 lengths of 48 bits cannot wrap, so this puts every section within the body.
    long body = checksums.offset();
    HeaderLayout.checkRange("end of the sections and padding", bodyBytes(all), body, body, source);
    List<FileSection> required = required(description, all, source);
    all.add(checksums);
    return new SectionTable(end(count), List.copyOf(all), required);
  }

  /** A description's sections, the first of which follows {@code start}. */
  static List<FileSection> entries(
      MemorySegment description, long start, Placement placement, String source)
      throws NewerFormatException {
    List<FileSection> all = new ArrayList<>();
    long end = start;
    for (int i = 0, count = description.get(U16, COUNT); i < count; i++) {
      String name = SectionKinds.name(kind(description, i), source);
      long length = description.get(U64, descriptionBytes(i)) >>> KIND_BITS;
      all.add(new FileSection(name, placement.offset(end, length), length));
      end = all.getLast().end();
    }
    return all;
  }

  /** The sections between the first and the optional ones. */
  static List<FileSection> required(MemorySegment description, List<FileSection> all, String source)
      throws DamagedFilterException {
    int count = 0;
    for (int i = 0; i < all.size(); i++) {
      // Kernels count on a family's sections lying end to end.
      if (!SectionKinds.isOptional(kind(description, i)) && count++ != i) {
        List<String> names = all.stream().map(FileSection::name).toList();
        throw new DamagedFilterException(source, "sections", "the optional ones last", names);
      }
    }
    return List.copyOf(all.subList(Math.min(1, count), count));
  }

  private static int kind(MemorySegment description, int index) {
    return description.get(U16, descriptionBytes(index));
  }

  private static long inFile(long end, long length) {
    return FileSection.align(
        end, length >= LONG_SECTION_BYTES ? FileSection.CACHE_LINE : Long.BYTES);
  }

  private static long bodyBytes(List<FileSection> sections) {
    long body = 0;
    for (FileSection section : sections) {
      body = Math.max(body, section.end() + SectionKinds.marginBytes(section.name()));
    }
    return FileSection.align(body, Long.BYTES);
  }
}
