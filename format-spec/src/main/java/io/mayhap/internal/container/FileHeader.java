package io.mayhap.internal.container;

import java.util.HexFormat;

/**
 * What a file says of itself, whatever it holds.
 *
 * @param id differs between files whose content differs
 * @param bytes the length of the whole file
 */
public record FileHeader(FormatVersion version, long id, long bytes) {
  /** Where the id lies, for readers that watch it. */
  public static final long ID_OFFSET = 24;

  /** Where version 2 repeats the id, so that a kernel can choose a copy by a bit that it read. */
  public static final long ID_COPY_OFFSET = ID_OFFSET + Long.BYTES;

  /** The id as people see it. */
  public String hexId() {
    return HexFormat.of().toHexDigits(id);
  }
}
