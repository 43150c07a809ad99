package io.mayhap.internal.container;

/** One entry of the section table: a named range of the file's bytes. */
public record FileSection(String name, long offset, long length) {
  /** The first section of every file. */
  public static final String LABELS = "labels";

  /** Which shapes of key a filter holds, if its key type has several. */
  public static final String SHAPES = "shapes";

  /** The three sections of the overrides. */
  public static final String ADDED = "added";

  public static final String EXCEPTED = "excepted";
  public static final String SPELLINGS = "spellings";

  /** The two sections of a store. */
  public static final String INDEX = "index";

  public static final String MEMBERS = "members";

  /** The three sections of a store that names its members apart from their filters. */
  public static final String ROSTER = "roster";

  public static final String NAMES = "names";
  public static final String SEATS = "seats";

  /** The four sections that lead from a shared part's keys to their seats. */
  public static final String WIDTHS = "widths";

  public static final String STARTS = "starts";
  public static final String CODES = "codes";
  public static final String STASHED = "stashed";

  /** The number of keys among which a filter is exact. It follows the labels. */
  public static final String UNIVERSE = "universe";

  /** The last section of every file. */
  public static final String CHECKSUMS = "checksums";

  static final int CACHE_LINE = 64;

  public long end() {
    return offset + length;
  }

  static long align(long offset, int alignment) {
    return (offset + alignment - 1) & -alignment;
  }
}
