package io.mayhap.internal.stages;

import io.mayhap.internal.build.PartSink;
import io.mayhap.internal.family.Part;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StreamCorruptedException;
import java.util.ArrayList;
import java.util.List;

/** Records the calls to a sink, for another task to replay. */
final class PartFile extends RecordFile implements PartSink {
  private static final int PART = 1;
  private static final int REST = 2;

  PartFile(OutputStream out) {
    super(out);
  }

  static void replay(Saved file, PartSink sink) throws IOException {
    file.read(
        "solved parts",
        (kind, in) -> {
          switch (kind) {
            case PART -> sink.add(readPart(in));
            case REST -> sink.rest(in.readUnsignedByte()).write(readPiece(in));
            default -> throw new StreamCorruptedException("an unknown kind of record");
          }
        });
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
  public OutputStream rest(int column) {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b});
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(REST);
        out.write(column);
        writePiece(bytes, offset, length);
      }
    };
  }

  private static Part readPart(DataInputStream in) throws IOException {
    double excessRate = in.readDouble();
    List<byte[]> pieces = new ArrayList<>();
    for (int left = in.readUnsignedByte(); left > 0; left--) {
      pieces.add(readPiece(in));
    }
    return new Part(pieces, excessRate);
  }
}
