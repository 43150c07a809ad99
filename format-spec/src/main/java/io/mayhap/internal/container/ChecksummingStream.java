package io.mayhap.internal.container;

import static io.mayhap.internal.container.Checksums.CHUNK_BYTES;
import static io.mayhap.internal.container.Checksums.ENTRY_BYTES;
import static io.mayhap.internal.container.LittleEndian.U32;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;

/** Passes a file's body on in large writes, and spools a checksum for each chunk. */
final class ChecksummingStream extends OutputStream {
  private static final int BUFFER_BYTES = 64 * CHUNK_BYTES;

  private final OutputStream out;
  private final SectionSpool table;
  private final long id;
  private final byte[] buffer;
  private int buffered;
  private long passedOn;

  ChecksummingStream(OutputStream out, SectionSpool table, long id, long bodyBytes) {
    this.out = out;
    this.table = table;
    this.id = id;
    this.buffer = new byte[(int) Math.min(BUFFER_BYTES, bodyBytes)];
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    for (int done = 0; done < length; ) {
      if (buffered == buffer.length) {
        passOn();
      }
      int count = Math.min(length - done, buffer.length - buffered);
      System.arraycopy(bytes, offset + done, buffer, buffered, count);
      buffered += count;
      done += count;
    }
  }

  void padTo(long offset) throws IOException {
    write(new byte[(int) (offset - passedOn - buffered)]);
  }

  /** Writes the rest of the body, then the table. */
  void finish() throws IOException {
    passOn();
    table.drainTo(out);
    out.flush();
  }

  private void passOn() throws IOException {
    byte[] entries = new byte[(int) Checksums.chunks(buffered) * ENTRY_BYTES];
    for (int at = 0; at < buffered; at += CHUNK_BYTES) {
      long chunk = (passedOn + at) / CHUNK_BYTES;
      int entry = Checksums.entry(id, chunk, buffer, at, Math.min(CHUNK_BYTES, buffered - at));
      MemorySegment.ofArray(entries).setAtIndex(U32, at / CHUNK_BYTES, entry);
    }
    table.append(entries);
    out.write(buffer, 0, buffered);
    passedOn += buffered;
    buffered = 0;
  }
}
