package io.mayhap.internal.container;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;

/** Writes a file from front to back, without seeking. */
public final class ContainerWriter {
  private ContainerWriter() {}

  /**
   * Writes a whole file.
   *
   * @param contents the sections by name, the labels first; they are drained
   * @param checksums an empty spool for the checksum table
   */
  public static void write(
      long id,
      FilterHeader header,
      SequencedMap<String, SectionSpool> contents,
      SectionSpool checksums,
      OutputStream out)
      throws IOException {
    List<FileSection> sections = place(contents);
    FileSection table = sections.getLast();
    byte[] front = new byte[SectionTable.end(sections.size())];
    FileHeader file = new FileHeader(FormatVersion.WRITTEN, id, table.end());
    HeaderLayout.write(file, header, sections.size(), MemorySegment.ofArray(front));
    SectionTable.write(sections, MemorySegment.ofArray(front));

    ChecksummingStream body = new ChecksummingStream(out, checksums, id, table.offset());
    body.write(front);
    int index = 0;
    for (SectionSpool content : contents.values()) {
      body.padTo(sections.get(index++).offset());
      content.drainTo(body);
    }
    body.padTo(table.offset());
    body.finish();
  }

  /** The length of the file that these sections make. */
  public static long fileBytes(SequencedMap<String, SectionSpool> contents) {
    return place(contents).getLast().end();
  }

  private static List<FileSection> place(SequencedMap<String, SectionSpool> contents) {
    List<FileSection> sections = new ArrayList<>();
    long next = FileSection.align(SectionTable.end(contents.size() + 1));
    for (var content : contents.entrySet()) {
      sections.add(new FileSection(content.getKey(), next, content.getValue().size()));
      next = FileSection.align(sections.getLast().end());
    }
    sections.add(
        new FileSection(
            FileSection.CHECKSUMS, next, Checksums.chunks(next) * Checksums.ENTRY_BYTES));
    return sections;
  }
}
