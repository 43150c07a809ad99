package io.mayhap.internal.container;

import java.util.zip.CRC32C;

/** The table at the end of a file: one entry for each chunk of the bytes before it. */
final class Checksums {
  static final int CHUNK_BYTES = 4096;
  static final int ENTRY_BYTES = 4;

  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private Checksums() {}

  static long chunks(long bodyBytes) {
    return Math.ceilDiv(bodyBytes, CHUNK_BYTES);
  }

  /** Where the table starts. It follows from the file's size, so no unverified field locates it. */
  static long bodyBytes(long fileBytes) {
    return fileBytes - ENTRY_BYTES * Math.ceilDiv(fileBytes, CHUNK_BYTES + ENTRY_BYTES);
  }

  /** The id and index are mixed in, so a chunk fails anywhere else even with its own entry. */
  static int entry(long id, long chunk, byte[] bytes, int offset, int length) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, offset, length);
    return (int) crc.getValue() ^ (int) Mixer.mix(id + (chunk + 1) * GOLDEN_RATIO);
  }
}
