package io.mayhap.internal.container;

import io.mayhap.format.NewerFormatException;
import java.util.List;
import java.util.Set;

/** The kinds of section in version 2, whose table has numbers in place of names. */
final class SectionKinds {
  /** Kind 1 is the first. Files hold these numbers, so a new name goes at the end. */
  private static final List<String> NAMES =
      List.of(
          FileSection.LABELS,
          "stash",
          "bases",
          "seeds",
          "directory",
          "tail",
          "plane0",
          "plane1",
          "plane2",
          "plane3",
          "blocks",
          "solution",
          "first",
          "second",
          "marks",
          FileSection.SHAPES,
          FileSection.ADDED,
          FileSection.EXCEPTED,
          FileSection.SPELLINGS,
          FileSection.INDEX,
          FileSection.MEMBERS,
          FileSection.ROSTER,
          FileSection.NAMES,
          FileSection.SEATS,
          FileSection.WIDTHS,
          FileSection.STARTS,
          FileSection.CODES,
          FileSection.STASHED,
          FileSection.UNIVERSE,
          "veto_first",
          "veto_second",
          "veto_marks",
          "veto_bases",
          "veto_stash");

  private static final int FIRST_OPTIONAL = 0x8000;

  /** With its kind after it, the name of an optional section that is not known. */
  private static final String OPTIONAL = "optional";

  static final String SIGNATURE = "signature";
  private static final int SIGNATURE_KIND = 33_000;

  /** Their kernels check the bounds of up to two cache lines at once, however short a block is. */
  private static final Set<String> READ_BY_LINES = Set.of("tail", "solution", FileSection.MEMBERS);

  private SectionKinds() {}

  /** How much of the body must follow a section, so that a load can start at its last byte. */
  static int marginBytes(String name) {
    return READ_BY_LINES.contains(name) ? 2 * FileSection.CACHE_LINE : Long.BYTES;
  }

  /** Whether every answer is right without this section, so that a reader may skip it. */
  static boolean isOptional(int kind) {
    return kind >= FIRST_OPTIONAL;
  }

  static int of(String name) {
    if (name.equals(SIGNATURE)) {
      return SIGNATURE_KIND;
    } else if (name.startsWith(OPTIONAL)) {
      return Integer.parseInt(name.substring(OPTIONAL.length()));
    }
    int index = NAMES.indexOf(name);
    if (index < 0) {
      throw new IllegalArgumentException("the format has no section " + name);
    }
    return index + 1;
  }

  /** Refuses a kind that is neither known nor optional. */
  static String name(int kind, String source) throws NewerFormatException {
    if (isOptional(kind)) {
      return kind == SIGNATURE_KIND ? SIGNATURE : OPTIONAL + kind;
    }
    if (kind < 1 || kind > NAMES.size()) {
      throw new NewerFormatException(source, "kind of section", "1 to " + NAMES.size(), kind);
    }
    return NAMES.get(kind - 1);
  }
}
