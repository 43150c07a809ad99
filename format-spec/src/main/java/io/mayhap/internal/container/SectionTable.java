package io.mayhap.internal.container;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NotAFilterException;
import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * Where a file's sections lie, whatever its version.
 *
 * @param end the offset just past the table itself
 * @param all every section in the file's order, from the labels to the checksums
 * @param required those after the labels that a reader must understand
 */
record SectionTable(int end, List<FileSection> all, List<FileSection> required) {
  /** In every version the table ends within the first chunk, and the labels start there. */
  static final int MAX_END = Checksums.CHUNK_BYTES;

  /** Reads the table from the file's first chunk, which must have been verified. */
  static SectionTable read(FileHeader file, MemorySegment first, String source)
      throws FilterFormatException {
    long body = Checksums.bodyBytes(file.bytes());
    FileSection checksums = new FileSection(FileSection.CHECKSUMS, body, file.bytes() - body);
    SectionTable table =
        switch (file.version()) {
          case V1 -> SectionTableV1.read(first, checksums, source);
          case V2 -> SectionTableV2.read(first, checksums, source);
        };
    checkStartsWithLabels(table.all, source);
    return table;
  }

  static void checkStartsWithLabels(List<FileSection> sections, String source)
      throws DamagedFilterException {
    String name = sections.getFirst().name();
    if (!name.equals(FileSection.LABELS)) {
      throw new DamagedFilterException(source, "first section", FileSection.LABELS, name);
    }
  }

  static void checkNames(List<FileSection> sections, List<String> names, String source)
      throws DamagedFilterException {
    boolean agree = sections.size() == names.size();
    for (int i = 0; agree && i < names.size(); i++) {
      agree = sections.get(i).name().equals(names.get(i));
    }
    if (!agree) {
      throw new DamagedFilterException(
          source, "sections", names, sections.stream().map(FileSection::name).toList());
    }
  }

  boolean isStore(FileHeader file) {
    return file.version().admitsExtraSections()
        && !required.isEmpty()
        && required.getFirst().name().equals(FileSection.INDEX);
  }

  /** The description of the file's one filter. */
  FilterHeader readFilter(FileHeader file, MemorySegment first, String source)
      throws FilterFormatException {
    if (isStore(file)) {
      throw NotAFilterException.otherKind(
          source, "it is a store of many filters: open it with FilterStore.open");
    }
    return HeaderLayout.readFilter(file, first, source);
  }
}
