package io.mayhap.lists.internal.files;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarUtils;

/** Reads a tar, with the checks that the library leaves out. */
final class TarReader extends TarArchiveInputStream {
  /** Small blocks, or the library would skip to the end of a large one, unseen. */
  private static final int RECORD_BYTES = 512;

  private boolean sawEnd;

  private TarReader(InputStream in) {
    super(in, RECORD_BYTES, "UTF-8");
  }

  static void read(InputStream in, Members members) throws IOException {
    try (var tar = new TarReader(in)) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (entry.isSymbolicLink()) {
          members.symbolicLink(entry.getName(), entry.getLinkName());
        } else if (entry.isLink()) {
          members.hardLink(entry.getName(), entry.getLinkName());
        } else if (!entry.isDirectory()) {
          members.file(entry.getName(), tar);
        }
      }
      // A header that was zeroed reads as the end, and so does the first of two joined archives.
      if (!Decompressors.endsInZeros(in)) {
        throw members.strayBytes("after its end");
      }
      members.finish();
    }
  }

  /** Every header comes through here, also those that hold long names. */
  @Override
  @SuppressWarnings("NullAway") // Null is the library's word for the end of the stream.
  protected byte[] readRecord() throws IOException {
    byte[] header = super.readRecord();
    if (!sawEnd) {
      if (header == null) {
        throw new EOFException();
      }
      sawEnd = isEOFRecord(header);
      if (!sawEnd && !hasRightChecksum(header)) {
        throw new IOException("a header has the wrong checksum");
      }
    }
    return header;
  }

  private static boolean hasRightChecksum(byte[] header) {
    try {
      return TarUtils.verifyCheckSum(header);
    } catch (IllegalArgumentException notOctal) {
      return false;
    }
  }
}
