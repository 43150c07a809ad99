package io.mayhap.internal.filter;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FrontMatter;
import io.mayhap.internal.family.slide.SeatCodes;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.keys.Shapes;
import java.util.ArrayList;
import java.util.List;

/**
 * A filter's sections by their jobs. One that the filter lacks is empty here.
 *
 * @param payload those of its family, which judges their names and lengths
 * @param codes those of a shared part, which {@link SeatCodes} judges
 * @param addedEntryBytes the length of an entry in {@code added}
 */
public record FilterSections(
    List<FileSection> payload,
    FileSection shapes,
    FileSection added,
    FileSection excepted,
    FileSection spellings,
    List<FileSection> codes,
    int addedEntryBytes) {
  /** So many records of {@code spellings} share a fence. */
  public static final int FENCE_SPACING = 16;

  private static final int CHECKED_ENTRY_BYTES = 24;
  private static final FileSection ABSENT = new FileSection("", 0, 0);

  /**
   * Takes the known sections from the end. Any that is out of place is left for the family to
   * refuse.
   */
  static FilterSections of(FrontMatter front, KeyRules rules) throws DamagedFilterException {
    List<FileSection> rest = new ArrayList<>(front.sections());
    int entryBytes = rules.isHashed() ? CHECKED_ENTRY_BYTES : Long.BYTES;
    if (!front.file().version().admitsExtraSections()) {
      return new FilterSections(rest, ABSENT, ABSENT, ABSENT, ABSENT, List.of(), entryBytes);
    }
    int codeCount =
        rest.size() >= SeatCodes.COLUMNS.size() && rest.getLast().name().equals(FileSection.STASHED)
            ? SeatCodes.COLUMNS.size()
            : 0;
    List<FileSection> last = rest.subList(rest.size() - codeCount, rest.size());
    List<FileSection> codes = List.copyOf(last);
    last.clear();
    FileSection spellings = takeLast(rest, FileSection.SPELLINGS, 1, front);
    FileSection excepted = takeLast(rest, FileSection.EXCEPTED, Long.BYTES, front);
    FileSection added = takeLast(rest, FileSection.ADDED, entryBytes, front);
    FileSection shapes = takeLast(rest, FileSection.SHAPES, 1, front);
    int shapeBytes = rules.hasShapes() ? Shapes.BYTES : 0;
    front.checkRange("length of section shapes", shapes.length(), shapeBytes, shapeBytes);
    var sections = new FilterSections(rest, shapes, added, excepted, spellings, codes, entryBytes);
    long least = rules.isHashed() ? fenceBytes(sections.exceptedKeys()) : 0;
    front.checkRange(
        "length of section spellings", spellings.length(), least, least == 0 ? 0 : Long.MAX_VALUE);
    return sections;
  }

  public static long fenceBytes(long records) {
    return Math.ceilDiv(records, FENCE_SPACING) * Long.BYTES;
  }

  public long addedKeys() {
    return added.length() / addedEntryBytes;
  }

  public long exceptedKeys() {
    return excepted.length() / Long.BYTES;
  }

  public long payloadBytes() {
    return payload.stream().mapToLong(FileSection::length).sum();
  }

  public long tableBytes() {
    return added.length() + excepted.length() + spellings.length();
  }

  private static FileSection takeLast(
      List<FileSection> sections, String name, int entryBytes, FrontMatter front)
      throws DamagedFilterException {
    if (sections.isEmpty() || !sections.getLast().name().equals(name)) {
      return ABSENT;
    }
    FileSection section = sections.removeLast();
    if (section.length() == 0 || section.length() % entryBytes != 0) {
      throw new DamagedFilterException(
          front.source(),
          "length of section " + name,
          "a positive multiple of " + entryBytes,
          section.length());
    }
    return section;
  }
}
