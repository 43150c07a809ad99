package io.mayhap.internal.stages;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StreamCorruptedException;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * Records that one task writes for another, each of which starts with a byte for its kind. The file
 * has a checksum, because a damaged record would get the filter's checksums as if it were sound.
 */
public class RecordFile {
  private final CRC32C checksum = new CRC32C();
  final DataOutputStream out;

  RecordFile(OutputStream out) {
    this.out = new DataOutputStream(new CheckedOutputStream(out, checksum));
  }

  /** Reads the rest of one record, or throws StreamCorruptedException. */
  interface RecordReader {
    void read(int kind, DataInputStream in) throws IOException;
  }

  /** Opens a file that a task wrote. */
  public interface Opener {
    InputStream open() throws IOException;
  }

  /** A finished file, and the checksum that its writer reported. */
  public record Saved(Opener file, long checksum) {
    /** {@code content} says in a message what the records are. */
    void read(String content, RecordReader reader) throws IOException {
      CRC32C found = new CRC32C();
      try (var in = new DataInputStream(new CheckedInputStream(file.open(), found))) {
        for (int kind; (kind = in.read()) >= 0; ) {
          reader.read(kind, in);
        }
        if (found.getValue() != checksum) {
          throw new StreamCorruptedException("another checksum");
        }
      } catch (StreamCorruptedException | EOFException e) {
        throw new IOException("a temporary file of " + content + " is damaged", e);
      }
    }
  }

  final long checksum() {
    return checksum.getValue();
  }

  final void writePiece(byte[] bytes, int offset, int length) throws IOException {
    out.writeInt(length);
    out.write(bytes, offset, length);
  }

  static byte[] readPiece(DataInputStream in) throws IOException {
    int length = in.readInt();
    if (length < 0) {
      throw new StreamCorruptedException("a negative length");
    }
    return in.readNBytes(length);
  }
}
