package io.mayhap.internal.container;

import static io.mayhap.internal.container.LittleEndian.U32;

import io.mayhap.format.DamagedFilterException;
import java.util.Arrays;
import java.util.List;

/**
 * The sections that name a store's members apart from its parts, and give each member its seat in
 * one. It verifies what it reads.
 */
public final class Roster {
  /** What stands for the member of a seat that has none. */
  public static final int VACANT = -1;

  /** An entry has the end of a member's name, its part and its seat. */
  public static final int ENTRY_BYTES = 3 * Integer.BYTES;

  private static final int PART = 1;
  private static final int SEAT = 2;

  private final Container container;
  private final FileSection entries;
  private final FileSection names;
  private final FileSection seats;
  private final int size;
  private final int parts;
  private final long allSeats;

  Roster(Container container, StoreHeader header) {
    List<FileSection> sections = header.roster();
    this.container = container;
    this.entries = sections.get(0);
    this.names = sections.get(1);
    this.seats = sections.get(2);
    this.size = header.size();
    this.parts = header.parts();
    this.allSeats = seats.length() / Integer.BYTES - (parts + 1);
  }

  byte[] name(int member) throws DamagedFilterException {
    long start = nameStart(member);
    long end = nameStart(member + 1);
    container.checkRange(
        "end of a member's name",
        end,
        start,
        Math.min(names.length(), start + MemberNames.MAX_BYTES));
    return container.read(names.offset() + start, (int) (end - start));
  }

  int part(int member) throws DamagedFilterException {
    long part = number(entries, 3L * member + PART);
    container.checkRange("part of a member", part, 0, parts - 1L);
    return (int) part;
  }

  int seat(int member) throws DamagedFilterException {
    long seat = number(entries, 3L * member + SEAT);
    container.checkRange("seat of a member", seat, 0, seats(part(member)) - 1L);
    return (int) seat;
  }

  int seats(int part) throws DamagedFilterException {
    long first = number(seats, part);
    long end = number(seats, part + 1L);
    container.checkRange(
        "sum in section seats",
        end,
        first + 1,
        Math.min(allSeats, first + StoreHeader.MAX_MEMBERS));
    return (int) (end - first);
  }

  /** The seat must be below the part's number of {@link #seats}. */
  int member(int part, int seat) throws DamagedFilterException {
    int member = (int) number(seats, parts + 1L + number(seats, part) + seat);
    container.checkRange("member of a seat", member, VACANT, size - 1L);
    return member;
  }

  boolean hasVacancies() {
    return allSeats != size;
  }

  /** Checks that the sections agree, in a file whose checksums hold. */
  void validate() throws DamagedFilterException {
    container.checkRange("first sum in section seats", number(seats, 0), 0, 0);
    container.checkRange("last sum in section seats", number(seats, parts), allSeats, allSeats);
    long taken = 0;
    for (int part = 0; part < parts; part++) {
      for (int seat = seats(part) - 1; seat >= 0; seat--) {
        taken += member(part, seat) == VACANT ? 0 : 1;
      }
    }
    container.checkRange("number of seats that are taken", taken, size, size);
    byte[] previous = {};
    for (int member = 0; member < size; member++) {
      byte[] name = name(member);
      var unused = MemberNames.decode(name, container.source());
      if (Arrays.compareUnsigned(previous, name) >= 0) {
        throw StoreIndex.outOfOrder(container, member);
      }
      container.checkRange("member of a seat", member(part(member), seat(member)), member, member);
      previous = name;
    }
    container.checkLength(names, nameStart(size));
  }

  private long nameStart(int member) throws DamagedFilterException {
    return member == 0 ? 0 : number(entries, 3L * (member - 1));
  }

  private long number(FileSection section, long index) throws DamagedFilterException {
    long offset = section.offset() + index * Integer.BYTES;
    container.verifier().require(offset, Integer.BYTES);
    return Integer.toUnsignedLong(container.bytes().get(U32, offset));
  }
}
