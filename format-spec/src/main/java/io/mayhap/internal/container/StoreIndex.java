package io.mayhap.internal.container;

import static io.mayhap.internal.container.LittleEndian.U16;
import static io.mayhap.internal.container.LittleEndian.U64;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a store's members, which are numbered in the order of their names, and the parts that hold
 * their keys. Without a roster each member is the part of its own number. It verifies what it
 * reads.
 */
public final class StoreIndex {
  private final Container container;
  private final FileSection index;
  private final FileSection members;
  private final StoreHeader header;
  private final @Nullable Roster roster;

  /**
   * One part, as far as the container can judge it.
   *
   * @param record all its bytes
   * @param sections all of them, from its labels on
   * @param seats how many members it was built for
   */
  public record Member(
      FrontMatter front, FileSection record, List<FileSection> sections, int seats) {}

  /** Offsets in the file of the parts before a record's sections. */
  private record Head(long start, long nameOffset, int nameBytes) {
    long end() {
      return nameOffset + nameBytes;
    }
  }

  StoreIndex(Container container, StoreHeader header) {
    this.container = container;
    this.header = header;
    this.index = header.index();
    this.members = header.members();
    this.roster = header.roster().isEmpty() ? null : new Roster(container, header);
  }

  public StoreHeader header() {
    return header;
  }

  public String name(int number) throws DamagedFilterException {
    return MemberNames.decode(nameBytes(number), container.source());
  }

  public int partOf(int number) throws DamagedFilterException {
    return roster == null ? number : roster.part(number);
  }

  public int seatOf(int number) throws DamagedFilterException {
    return roster == null ? 0 : roster.seat(number);
  }

  /** The number of the member in one of a part's seats, or {@link Roster#VACANT}. */
  public int memberAt(int part, int seat) throws DamagedFilterException {
    return roster == null ? part : roster.member(part, seat);
  }

  public int firstMember(int part) throws DamagedFilterException {
    for (int seat = 0, seats = seats(part); seat < seats; seat++) {
      int number = memberAt(part, seat);
      if (number != Roster.VACANT) {
        return number;
      }
    }
    throw container.damaged("members of part " + part, "one or more", "none");
  }

  /** Whether all a part's seats are taken. */
  public boolean isFull(int part) throws DamagedFilterException {
    boolean mayHaveVacancy = roster != null && roster.hasVacancies();
    for (int seat = mayHaveVacancy ? seats(part) - 1 : -1; seat >= 0; seat--) {
      if (memberAt(part, seat) == Roster.VACANT) {
        return false;
      }
    }
    return true;
  }

  /** A member's number, or -1 if there is none of that name. */
  public int find(String name) throws DamagedFilterException {
    byte[] wanted = name.getBytes(UTF_8);
    int low = 0;
    int high = header.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      int order = Arrays.compareUnsigned(nameBytes(middle), wanted);
      if (order == 0) {
        // A lone surrogate has become a question mark.
        return name(middle).equals(name) ? middle : -1;
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return -1;
  }

  /** The part that holds a member's keys. */
  public Member member(int number) throws FilterFormatException {
    return part(partOf(number));
  }

  public Member part(int part) throws FilterFormatException {
    Head head = head(part);
    int seats = seats(part);
    String source =
        container.source()
            + (seats == 1 ? ", member " : ", the part shared by ")
            + name(firstMember(part));
    MemorySegment description =
        MemorySegment.ofArray(container.read(head.start, (int) (head.nameOffset - head.start)));
    long origin = members.offset();
    List<FileSection> all =
        SectionTableV2.entries(
            description,
            head.end(),
            (end, length) -> origin + MemberRecord.offset(end - origin, length),
            source);
    long end = FileSection.align(all.getLast().end(), Long.BYTES);
    HeaderLayout.checkRange("end of the record", end, head.end(), members.end(), source);
    List<FileSection> required = SectionTableV2.required(description, all, source);
    SectionTable.checkStartsWithLabels(all, source);
    FilterHeader header = HeaderLayout.readDescription(description, source);
    return new Member(
        FrontMatter.read(source, container.header(), header, all, required, container::read),
        new FileSection("record", head.start, end - head.start),
        all,
        seats);
  }

  /** Judges what a member holds. */
  public interface MemberCheck {
    void check(Member member) throws FilterFormatException;
  }

  /** Checks that the records lie end to end and in order, in a file whose checksums hold. */
  public void validate(MemberCheck check) throws FilterFormatException {
    long end = members.offset();
    byte[] previous = {};
    if (roster != null) {
      roster.validate();
    }
    for (int number = 0; number < header.parts(); number++) {
      Head head = head(number);
      container.checkRange("start of a member's record", head.start, end, end);
      Member member = part(number);
      byte[] name = name(head);
      if (roster == null && Arrays.compareUnsigned(previous, name) >= 0) {
        throw outOfOrder(container, number);
      }
      end = member.record.end();
      container.checkPadding(head.end(), member.sections);
      HeaderLayout.checkZero(
          "padding", container.bytes(), member.sections.getLast().end(), end, container.source());
      check.check(member);
      previous = name;
    }
    container.checkRange("end of section members", members.end(), end, end);
  }

  static DamagedFilterException outOfOrder(Container container, int number) {
    return container.damaged(
        "name of member " + number, "names in rising order", "a repeated or earlier one");
  }

  private int seats(int part) throws DamagedFilterException {
    return roster == null ? 1 : roster.seats(part);
  }

  private byte[] nameBytes(int number) throws DamagedFilterException {
    return roster == null ? name(head(number)) : roster.name(number);
  }

  private byte[] name(Head head) throws DamagedFilterException {
    byte[] name = container.read(head.nameOffset, head.nameBytes);
    if (!MemberNames.fitsRecord(name)) {
      throw container.damaged("name of a member", "a legal one", "one that has an equals sign");
    }
    return name;
  }

  private Head head(int number) throws DamagedFilterException {
    long entry = index.offset() + (long) number * Long.BYTES;
    container.verifier().require(entry, Long.BYTES);
    long offset = container.bytes().get(U64, entry);
    container.checkRange(
        "entry of section index", offset, 0, members.length() - SectionTableV2.descriptionBytes(0));
    if (offset % Long.BYTES != 0) {
      throw container.damaged("entry of section index", "a multiple of 8", offset);
    }
    long start = members.offset() + offset;
    container.verifier().require(start + SectionTableV2.COUNT, Short.BYTES);
    int sections = container.bytes().get(U16, start + SectionTableV2.COUNT);
    container.checkRange("section count of a member", sections, 1, SectionTableV2.MAX_SECTIONS);
    long nameOffset = start + SectionTableV2.descriptionBytes(sections) + 1;
    container.checkRange("start of a member's name", nameOffset, start, members.end());
    Head head =
        new Head(start, nameOffset, Byte.toUnsignedInt(container.read(nameOffset - 1, 1)[0]));
    container.checkRange("end of a member's name", head.end(), start, members.end());
    if (roster != null) {
      container.checkRange("length of the name in a part's record", head.nameBytes, 0, 0);
    }
    return head;
  }
}
