package io.mayhap.internal.container;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NotAFilterException;
import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * What a store says of itself ahead of its members, verified.
 *
 * @param roster the three sections of a {@link Roster}, or none
 */
public record StoreHeader(
    FileHeader file, FileSection index, FileSection members, List<FileSection> roster) {
  public static final int MAX_MEMBERS = 1 << 24;

  private static final List<String> SECTIONS =
      List.of(
          FileSection.INDEX,
          FileSection.MEMBERS,
          FileSection.ROSTER,
          FileSection.NAMES,
          FileSection.SEATS);

  /** Refuses a file of one filter. */
  static StoreHeader read(FileHeader file, SectionTable table, MemorySegment first, String source)
      throws FilterFormatException {
    if (!table.isStore(file)) {
      throw NotAFilterException.otherKind(
          source, "it is one filter, and not a store: open it with FilterFile.open");
    }
    int description = HeaderLayout.DESCRIPTION_V2;
    HeaderLayout.checkZero(
        "a store's header", first, description, description + SectionTableV2.COUNT, source);
    List<FileSection> sections = table.required();
    SectionTable.checkNames(
        sections, sections.size() > 2 ? SECTIONS : SECTIONS.subList(0, 2), source);
    FileSection index = sections.get(0);
    checkEntries(index, Long.BYTES, 0, MAX_MEMBERS, source);
    FileSection members = sections.get(1);
    HeaderLayout.checkRange(
        "length of section members",
        members.length(),
        0,
        index.length() == 0 ? 0 : Long.MAX_VALUE,
        source);
    var header = new StoreHeader(file, index, members, sections.subList(2, sections.size()));
    if (!header.roster.isEmpty()) {
      checkEntries(header.roster.getFirst(), Roster.ENTRY_BYTES, 0, MAX_MEMBERS, source);
      checkEntries(
          header.roster.getLast(),
          Integer.BYTES,
          header.parts() + 1,
          header.parts() + (1L << Integer.SIZE),
          source);
    }
    return header;
  }

  /** The number of members. */
  public int size() {
    return roster.isEmpty() ? parts() : (int) (roster.getFirst().length() / Roster.ENTRY_BYTES);
  }

  /** The number of filters. */
  public int parts() {
    return (int) (index.length() / Long.BYTES);
  }

  private static void checkEntries(
      FileSection section, int entryBytes, long least, long most, String source)
      throws DamagedFilterException {
    long entries = section.length() / entryBytes;
    if (section.length() % entryBytes != 0 || entries < least || entries > most) {
      throw new DamagedFilterException(
          source,
          "length of section " + section.name(),
          entryBytes + " bytes for each of " + least + " to " + most + " entries",
          section.length());
    }
  }
}
