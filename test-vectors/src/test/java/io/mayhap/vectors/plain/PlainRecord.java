package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.RECORD_HEADER_BYTES;
import static io.mayhap.vectors.plain.Spec.within;

import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.ArrayList;
import java.util.List;

/** One record in "Stores" of FORMAT.md. Offsets count from the start of {@code members}. */
public final class PlainRecord {
  final long start;
  final byte[] name;

  private final PlainContainer file;
  private final Span members;
  private final int count;
  private final long nameEnd;

  /** Checks only what a lazy reader does of a record that it passes on its way to another. */
  PlainRecord(PlainContainer file, long start) {
    this.file = file;
    this.members = file.section("members");
    this.start = start;
    Rule.RECORD_OFFSET.require(start % 8 == 0);
    Rule.IN_MEMBERS.require(within(start, 0, members.length()));
    count = (int) read(start + RECORD_HEADER_BYTES - 2, 2);
    Rule.SECTION_COUNT.require(within(count, 1, 64));
    nameEnd = entry(count) + 1 + read(entry(count), 1);
    Rule.IN_MEMBERS.require(nameEnd <= members.length());
    name = file.bytes(inFile(entry(count) + 1), inFile(nameEnd));
  }

  /** Where the record starts in the file. */
  public int offset() {
    return inFile(start);
  }

  /** The filter of a record that is not shared. */
  public PlainFilter filter() {
    return filter(1, 0);
  }

  PlainFilter filter(long seats, long seat) {
    List<Span> sections = sections();
    List<Span> required = new ArrayList<>();
    for (int i = 1; i < count; i++) {
      if (!Kinds.isOptional(kind(i))) {
        Rule.OPTIONAL_LAST.require(!Kinds.isOptional(kind(i - 1)));
        required.add(sections.get(i));
      }
    }
    Rule.FIRST_SECTION.require(sections.getFirst().name().equals("labels"));
    return new PlainFilter(
        new PlainPart(file, offset() - Field.KEYS.offset, sections, required), seats, seat);
  }

  /** Checks the bytes between the record's parts, and returns where it ends. */
  long verifyPadding() {
    int end = inFile(nameEnd);
    for (Span section : sections()) {
      Rule.RECORD_PADDING.require(file.isZero(end, section.offset()));
      end = section.end();
    }
    Rule.RECORD_PADDING.require(file.isZero(end, (int) Spec.align(end, 8)));
    return Spec.align(end, 8) - members.offset();
  }

  private List<Span> sections() {
    for (int i = 0; i < count; i++) {
      Rule.SECTION_KIND.require(Kinds.isListed(kind(i)) || Kinds.isOptional(kind(i)));
    }
    List<Span> sections = new ArrayList<>();
    long end = nameEnd;
    for (int i = 0; i < count; i++) {
      long length = read(entry(i) + 2, 6);
      long at = Spec.startInMember(end, length);
      end = at + length;
      Rule.IN_MEMBERS.require(end <= members.length());
      sections.add(new Span(Kinds.name(kind(i)), inFile(at), (int) length));
    }
    return sections;
  }

  private int kind(int section) {
    return (int) read(entry(section), 2);
  }

  private long entry(int section) {
    return start + RECORD_HEADER_BYTES + 8L * section;
  }

  private long read(long at, int size) {
    Rule.IN_MEMBERS.require(at + size <= members.length());
    return file.read(inFile(at), size);
  }

  private int inFile(long at) {
    return members.offset() + (int) at;
  }
}
