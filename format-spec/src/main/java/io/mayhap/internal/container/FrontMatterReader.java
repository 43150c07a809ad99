package io.mayhap.internal.container;

import static io.mayhap.internal.container.Checksums.CHUNK_BYTES;
import static io.mayhap.internal.container.Checksums.ENTRY_BYTES;
import static io.mayhap.internal.container.LittleEndian.U32;
import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.format.DamagedFilterException;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import java.util.List;

/** Reads a file's heading with no mapping, and so with no arena to close. */
public final class FrontMatterReader {
  private final SeekableByteChannel file;
  private final String source;
  private final long size;

  public FrontMatterReader(SeekableByteChannel file, String source) throws IOException {
    this.file = file;
    this.source = source;
    this.size = file.size();
  }

  public FrontMatter read() throws IOException {
    var start = MemorySegment.ofArray(bytes(0, Math.min(size, HeaderLayout.BYTES)));
    Container.checkLength(Container.statedLength(start, source), size, source);
    long id = start.get(U64, FilterHeader.ID_OFFSET);
    var first = MemorySegment.ofArray(verifiedUpTo(HeaderLayout.BYTES, id, List.of()));
    FilterHeader header = HeaderLayout.read(first);
    HeaderLayout.checkRanges(header, first, source);
    List<FileSection> sections = SectionTable.read(first, Checksums.bodyBytes(size), size, source);
    FileSection labels = Labels.section(sections, source);
    byte[] front = verifiedUpTo(labels.end(), header.id(), sections);
    byte[] text = Arrays.copyOfRange(front, (int) labels.offset(), (int) labels.end());
    return new FrontMatter(source, header, Labels.decode(text, source), size);
  }

  /** The file's first chunks, as many as reach {@code end}. */
  private byte[] verifiedUpTo(long end, long id, List<FileSection> sections) throws IOException {
    long body = Checksums.bodyBytes(size);
    long chunks = Checksums.chunks(end);
    byte[] front = bytes(0, Math.min(body, chunks * CHUNK_BYTES));
    var entries = MemorySegment.ofArray(bytes(body, chunks * ENTRY_BYTES));
    for (int chunk = 0; chunk < chunks; chunk++) {
      int at = chunk * CHUNK_BYTES;
      int length = Math.min(CHUNK_BYTES, front.length - at);
      int computed = Checksums.entry(id, chunk, front, at, length);
      int stored = entries.get(U32, (long) chunk * ENTRY_BYTES);
      if (computed != stored) {
        throw ChunkChecker.mismatch(source, sections, at, length, stored, computed);
      }
    }
    return front;
  }

  private byte[] bytes(long offset, long length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate((int) length);
    file.position(offset);
    while (bytes.hasRemaining()) {
      if (file.read(bytes) < 0) {
        throw new DamagedFilterException(
            source, "file length (cut off while it was read)", size + " bytes", "fewer");
      }
    }
    return bytes.array();
  }
}
