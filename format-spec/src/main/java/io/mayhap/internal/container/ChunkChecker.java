package io.mayhap.internal.container;

import static io.mayhap.internal.container.Checksums.CHUNK_BYTES;
import static io.mayhap.internal.container.Checksums.ENTRY_BYTES;
import static io.mayhap.internal.container.LittleEndian.U32;
import static java.util.stream.Collectors.joining;

import io.mayhap.format.DamagedFilterException;
import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * Compares chunks with their checksums. It copies each to the heap first: see {@link MappedCopy}.
 */
record ChunkChecker(MemorySegment file, String source, long id, List<FileSection> sections) {
  private static final int CHUNKS_A_COPY = 8;

  long bodyBytes() {
    return Checksums.bodyBytes(file.byteSize());
  }

  long chunks() {
    return Checksums.chunks(bodyBytes());
  }

  void checkAll() throws DamagedFilterException {
    forEachPiece(new FileSection("body", 0, bodyBytes()), (bytes, offset, length) -> {});
  }

  /** Takes verified bytes, and must not keep the array. */
  interface PieceSink<E extends Exception> {
    void take(byte[] bytes, int offset, int length) throws E;
  }

  /** Checks the chunks that a range touches, and hands its bytes over in order. */
  <E extends Exception> void forEachPiece(FileSection range, PieceSink<E> sink)
      throws DamagedFilterException, E {
    long start = range.offset() / CHUNK_BYTES * CHUNK_BYTES;
    long span = Math.min(FileSection.align(range.end(), CHUNK_BYTES), bodyBytes()) - start;
    byte[] buffer = new byte[(int) Math.min(CHUNKS_A_COPY * CHUNK_BYTES, span)];
    for (long at = range.offset(); at < range.end(); start += buffer.length) {
      check(start / CHUNK_BYTES, buffer);
      long end = Math.min(range.end(), start + buffer.length);
      sink.take(buffer, (int) (at - start), (int) (end - at));
      at = end;
    }
  }

  /** Checks one chunk, reading no more of the file than that takes, and returns its bytes. */
  MemorySegment checkOne(long chunk) throws DamagedFilterException {
    long offset = chunk * CHUNK_BYTES;
    byte[] buffer = new byte[(int) Math.min(CHUNK_BYTES, bodyBytes() - offset)];
    fetch(file, offset, buffer.length);
    fetch(file, entryOffset(chunk), ENTRY_BYTES);
    check(chunk, buffer);
    return MemorySegment.ofArray(buffer);
  }

  /** Asks for exactly these pages. A plain fault would make the kernel read megabytes around. */
  static void fetch(MemorySegment file, long offset, long length) {
    if (file.isMapped()) {
      file.asSlice(offset, length).load();
    }
  }

  private void check(long firstChunk, byte[] buffer) throws DamagedFilterException {
    long offset = firstChunk * CHUNK_BYTES;
    int count = (int) Math.min(buffer.length, bodyBytes() - offset);
    MappedCopy.into(buffer, file, offset, count);
    for (int at = 0; at < count; at += CHUNK_BYTES) {
      long chunk = firstChunk + at / CHUNK_BYTES;
      int length = Math.min(CHUNK_BYTES, count - at);
      int computed = Checksums.entry(id, chunk, buffer, at, length);
      int stored = file.get(U32, entryOffset(chunk));
      if (computed != stored) {
        throw mismatch(source, sections, offset + at, length, stored, computed);
      }
    }
  }

  private long entryOffset(long chunk) {
    return bodyBytes() + chunk * ENTRY_BYTES;
  }

  static DamagedFilterException mismatch(
      String source,
      List<FileSection> sections,
      long offset,
      int length,
      int stored,
      int computed) {
    return new DamagedFilterException(
        source,
        name(sections, offset, length),
        "%08x".formatted(stored),
        "%08x".formatted(computed));
  }

  private static String name(List<FileSection> sections, long offset, int length) {
    String names =
        sections.stream()
            .filter(s -> s.length() > 0 && s.offset() < offset + length && s.end() > offset)
            .map(s -> "section " + s.name())
            .collect(joining(", "));
    String place = offset == 0 ? "the header and first sections" : names;
    return "checksum of bytes %s to %s (%s)"
        .formatted(offset, offset + length - 1, place.isEmpty() ? "padding" : place);
  }
}
