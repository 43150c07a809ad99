package io.mayhap.internal.container;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.SequencedMap;

/**
 * The lengths of a member's record in a store. Only the padding before its first section of whole
 * cache lines depends on where the record lies. So it is written once, as the <em>head</em> before
 * that padding and the <em>tail</em> after it, and can then be copied to any place.
 */
public record MemberRecord(int descriptionBytes, int nameBytes, long headBytes, long tailBytes) {
  private static final byte[] ZEROS = new byte[FileSection.CACHE_LINE];

  /** Writes the head and then the tail, and drains the contents. */
  public static MemberRecord write(
      FilterHeader header,
      byte[] name,
      SequencedMap<String, ? extends SectionContent> contents,
      OutputStream out)
      throws IOException {
    int descriptionBytes = SectionTableV2.descriptionBytes(contents.size());
    byte[] front = new byte[descriptionBytes + 1 + name.length];
    List<FileSection> sections = SectionTableV2.place(contents, front.length, MemberRecord::offset);
    HeaderLayout.writeDescription(header, MemorySegment.ofArray(front));
    SectionTableV2.write(sections, MemorySegment.ofArray(front));
    front[descriptionBytes] = (byte) name.length;
    System.arraycopy(name, 0, front, descriptionBytes + 1, name.length);
    out.write(front);

    long end = front.length;
    long head = -1;
    long tailStart = 0;
    int index = 0;
    for (SectionContent content : contents.values()) {
      FileSection section = sections.get(index++);
      long padded = section.offset();
      if (head < 0 && isWholeLines(section.length())) {
        head = FileSection.align(end, Long.BYTES);
        tailStart = section.offset();
        padded = head;
      }
      out.write(ZEROS, 0, (int) (padded - end));
      content.drainTo(out);
      end = section.end();
    }
    long padded = FileSection.align(end, Long.BYTES);
    out.write(ZEROS, 0, (int) (padded - end));
    return head < 0
        ? new MemberRecord(descriptionBytes, name.length, padded, 0)
        : new MemberRecord(descriptionBytes, name.length, head, padded - tailStart);
  }

  /** The start of the head, up to the end of the zeros after the name. */
  public int frontBytes() {
    return (int) FileSection.align(descriptionBytes + 1L + nameBytes, Long.BYTES);
  }

  /** The same record as a store with a roster has it. */
  public MemberRecord withoutName() {
    return new MemberRecord(
        descriptionBytes, 0, headBytes - frontBytes() + descriptionBytes + Long.BYTES, tailBytes);
  }

  /** The zeros between the head and the tail of a record that starts here. */
  public int padding(long start) {
    return tailBytes == 0 ? 0 : (int) (-(start + headBytes) & (FileSection.CACHE_LINE - 1));
  }

  /** Where a record that starts here ends. */
  public long end(long start) {
    return start + headBytes + padding(start) + tailBytes;
  }

  /** Where a section starts, counted from the start of {@code members}. */
  static long offset(long end, long length) {
    return FileSection.align(end, isWholeLines(length) ? FileSection.CACHE_LINE : Long.BYTES);
  }

  private static boolean isWholeLines(long length) {
    return length > 0 && length % FileSection.CACHE_LINE == 0;
  }
}
