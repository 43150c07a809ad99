package io.mayhap.internal.container;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NotAFilterException;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** What a store says of itself ahead of its members, verified. */
public record StoreHeader(FileHeader file, FileSection index, FileSection members) {
  public static final int MAX_MEMBERS = 1 << 24;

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
    SectionTable.checkNames(
        table.required(), List.of(FileSection.INDEX, FileSection.MEMBERS), source);
    FileSection index = table.required().getFirst();
    if (index.length() % Long.BYTES != 0 || index.length() / Long.BYTES > MAX_MEMBERS) {
      throw new DamagedFilterException(
          source,
          "length of section index",
          "8 bytes for each of up to " + MAX_MEMBERS + " members",
          index.length());
    }
    FileSection members = table.required().getLast();
    HeaderLayout.checkRange(
        "length of section members",
        members.length(),
        0,
        index.length() == 0 ? 0 : Long.MAX_VALUE,
        source);
    return new StoreHeader(file, index, members);
  }

  public int size() {
    return (int) (index.length() / Long.BYTES);
  }
}
