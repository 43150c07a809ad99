package io.mayhap.internal.stages;

import io.mayhap.internal.keys.SpelledKey;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Records excepted keys, for another task to replay. */
final class ExceptionFile extends RecordFile {
  private static final int KEY = 1;

  ExceptionFile(OutputStream out) {
    super(out);
  }

  static void replay(InputStream file, long checksum, Consumer<SpelledKey> keys)
      throws IOException {
    readAll(
        file,
        checksum,
        "excepted keys",
        (kind, in) -> keys.accept(new SpelledKey(in.readLong(), readPiece(in))));
  }

  void add(SpelledKey key) throws IOException {
    out.write(KEY);
    out.writeLong(key.key());
    writePiece(key.spelling(), 0, key.spelling().length);
  }
}
