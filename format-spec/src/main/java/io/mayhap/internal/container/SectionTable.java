package io.mayhap.internal.container;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * Where a file's sections lie, whatever its version.
 *
 * @param end the offset just past the table itself
 * @param all every section in the file's order, from the labels to the checksums
 * @param ofFilter those that the family reads
 */
record SectionTable(int end, List<FileSection> all, List<FileSection> ofFilter) {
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
    String name = table.all.getFirst().name();
    if (!name.equals(FileSection.LABELS)) {
      throw new DamagedFilterException(source, "first section", FileSection.LABELS, name);
    }
    return table;
  }
}
