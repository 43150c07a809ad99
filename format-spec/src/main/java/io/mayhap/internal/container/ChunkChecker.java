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
    byte[] buffer = new byte[CHUNKS_A_COPY * CHUNK_BYTES];
    long chunks = chunks();
    for (long chunk = 0; chunk < chunks; chunk += CHUNKS_A_COPY) {
      check(chunk, buffer);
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
