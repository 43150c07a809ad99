package io.mayhap.internal.container;

/**
 * What a file says of itself, whatever it holds.
 *
 * @param id differs between files whose content differs
 * @param bytes the length of the whole file
 */
public record FileHeader(FormatVersion version, long id, long bytes) {
  /** Where the id lies, for readers that watch it. */
  public static final long ID_OFFSET = 24;
}
