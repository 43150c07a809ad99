package io.mayhap.internal.stages;

import io.mayhap.internal.build.PartSink;
import io.mayhap.internal.family.Part;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * Records the calls to a sink, for another task to replay. It has a checksum, because a damaged
 * part would get the filter's checksums as if it were sound.
 */
final class PartFile implements PartSink {
  private static final int PART = 1;
  private static final int STASHED = 2;

  private final CRC32C checksum = new CRC32C();
  private final DataOutputStream out;

  PartFile(OutputStream out) {
    this.out = new DataOutputStream(new CheckedOutputStream(out, checksum));
  }

  static void replay(InputStream file, long checksum, PartSink sink) throws IOException {
    CRC32C found = new CRC32C();
    DataInputStream in = new DataInputStream(new CheckedInputStream(file, found));
    for (int kind; (kind = in.read()) >= 0; ) {
      switch (kind) {
        case PART -> sink.add(readPart(in));
        case STASHED -> sink.stash().write(readPiece(in));
        default -> throw damaged();
      }
    }
    if (found.getValue() != checksum) {
      throw damaged();
    }
  }

  @Override
  public void add(Part part) throws IOException {
    out.write(PART);
    out.writeDouble(part.excessRate());
    out.writeByte(part.pieces().size());
    for (byte[] piece : part.pieces()) {
      writePiece(piece, 0, piece.length);
    }
  }

  @Override
  public OutputStream stash() {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b});
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(STASHED);
        writePiece(bytes, offset, length);
      }
    };
  }

  long checksum() {
    return checksum.getValue();
  }

  private void writePiece(byte[] bytes, int offset, int length) throws IOException {
    out.writeInt(length);
    out.write(bytes, offset, length);
  }

  private static Part readPart(DataInputStream in) throws IOException {
    double excessRate = in.readDouble();
    List<byte[]> pieces = new ArrayList<>();
    for (int left = in.readUnsignedByte(); left > 0; left--) {
      pieces.add(readPiece(in));
    }
    return new Part(pieces, excessRate);
  }

  private static byte[] readPiece(DataInputStream in) throws IOException {
    int length = in.readInt();
    if (length < 0) {
      throw damaged();
    }
    return in.readNBytes(length);
  }

  private static IOException damaged() {
    return new IOException("a temporary file of solved parts is damaged");
  }
}
