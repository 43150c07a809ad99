package io.mayhap.internal.container;

/** One entry of the section table: a named range of the file's bytes. */
public record FileSection(String name, long offset, long length) {
  /** The first section of every file. */
  public static final String LABELS = "labels";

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
