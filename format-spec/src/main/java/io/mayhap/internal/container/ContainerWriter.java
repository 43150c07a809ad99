package io.mayhap.internal.container;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Consumer;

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
      SequencedMap<String, ? extends SectionContent> contents,
      SectionSpool checksums,
      OutputStream out)
      throws IOException {
    write(id, to -> HeaderLayout.writeDescription(header, to), contents, checksums, out);
  }

  static void write(
      long id,
      Consumer<MemorySegment> describe,
      SequencedMap<String, ? extends SectionContent> contents,
      SectionSpool checksums,
      OutputStream out)
      throws IOException {
    List<FileSection> sections = SectionTableV2.place(contents);
    FileSection table = sections.removeLast();
    byte[] front = new byte[SectionTableV2.end(sections.size())];
    MemorySegment description = MemorySegment.ofArray(front).asSlice(HeaderLayout.DESCRIPTION_V2);
    HeaderLayout.writeFile(id, table.end(), MemorySegment.ofArray(front));
    describe.accept(description);
    SectionTableV2.write(sections, description);

    ChecksummingStream body = new ChecksummingStream(out, checksums, id, table.offset());
    body.write(front);
    int index = 0;
    for (SectionContent content : contents.values()) {
      body.padTo(sections.get(index++).offset());
      content.drainTo(body);
    }
    body.padTo(table.offset());
    body.finish();
  }

  /** Where these contents go, from the labels to the checksums, with which the file ends. */
  public static List<FileSection> place(SequencedMap<String, ? extends SectionContent> contents) {
    return SectionTableV2.place(contents);
  }
}
