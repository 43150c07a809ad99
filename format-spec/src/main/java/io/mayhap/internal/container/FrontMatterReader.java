package io.mayhap.internal.container;

import static io.mayhap.internal.container.Checksums.CHUNK_BYTES;
import static io.mayhap.internal.container.Checksums.ENTRY_BYTES;
import static io.mayhap.internal.container.LittleEndian.U32;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/**
 * Reads a file's front matter with no mapping, and so with no arena to close. It reads the first
 * chunks and their checksums, and skips the rest.
 */
public final class FrontMatterReader {
  /** The longest labels end here, and in version 2, whose table is short, so does a universe. */
  private static final long MAX_FRONT_CHUNKS =
      Checksums.chunks(SectionTable.MAX_END + Labels.MAX_BYTES);

  private final String source;
  private final FileHeader header;
  private final byte[] front;
  private final byte[] checksums;

  private FrontMatterReader(InputStream in, String source, OptionalLong size) throws IOException {
    byte[] start = in.readNBytes(HeaderLayout.MIN_BODY_BYTES);
    this.source = source;
    this.header = HeaderLayout.readFile(MemorySegment.ofArray(start), source);
    Container.checkLength(header.bytes(), size.orElse(header.bytes()), source);
    long body = Checksums.bodyBytes(header.bytes());
    this.front = Arrays.copyOf(start, (int) Math.min(body, MAX_FRONT_CHUNKS * CHUNK_BYTES));
    this.checksums = new byte[(int) Checksums.chunks(front.length) * ENTRY_BYTES];
    try {
      DataInputStream rest = new DataInputStream(in);
      rest.readFully(front, start.length, front.length - start.length);
      rest.skipNBytes(body - front.length);
      rest.readFully(checksums);
      long left = header.bytes() - body - checksums.length;
      if (left > 0) {
        // A skip may pass the end of a file, so the last byte is read.
        rest.skipNBytes(left - 1);
        rest.readFully(new byte[1]);
      }
    } catch (EOFException e) {
      throw wrongLength("cut off", "fewer");
    }
    if (in.read() >= 0) {
      throw wrongLength("bytes were appended", "more");
    }
  }

  /** {@code size} is the file's length, if that is known. */
  public static FrontMatter read(InputStream in, String source, OptionalLong size)
      throws IOException {
    return new FrontMatterReader(in, source, size).parse();
  }

  /** Does the same for a store. */
  public static StoreHeader readStore(InputStream in, String source) throws IOException {
    var reader = new FrontMatterReader(in, source, OptionalLong.empty());
    MemorySegment first = reader.firstChunk();
    return StoreHeader.read(
        reader.header, SectionTable.read(reader.header, first, source), first, source);
  }

  private MemorySegment firstChunk() throws DamagedFilterException {
    verifyUpTo(HeaderLayout.MIN_BODY_BYTES, List.of());
    var first = MemorySegment.ofArray(front).asSlice(0, Math.min(CHUNK_BYTES, front.length));
    HeaderLayout.checkIdCopy(header, first, source);
    return first;
  }

  private FrontMatter parse() throws FilterFormatException {
    MemorySegment first = firstChunk();
    SectionTable table = SectionTable.read(header, first, source);
    List<FileSection> sections = table.all();
    FilterHeader filter = table.readFilter(header, first, source);
    return FrontMatter.read(
        source,
        header,
        filter,
        sections,
        table.required(),
        section -> {
          HeaderLayout.checkRange(
              "end of section " + section.name(), section.end(), 0, front.length, source);
          verifyUpTo(section.end(), sections);
          return Arrays.copyOfRange(front, (int) section.offset(), (int) section.end());
        });
  }

  private void verifyUpTo(long end, List<FileSection> sections) throws DamagedFilterException {
    for (int chunk = 0; chunk < Checksums.chunks(end); chunk++) {
      int at = chunk * CHUNK_BYTES;
      int length = Math.min(CHUNK_BYTES, front.length - at);
      int computed = Checksums.entry(header.id(), chunk, front, at, length);
      int stored = MemorySegment.ofArray(checksums).get(U32, (long) chunk * ENTRY_BYTES);
      if (computed != stored) {
        throw ChunkChecker.mismatch(source, sections, at, length, stored, computed);
      }
    }
  }

  private DamagedFilterException wrongLength(String cause, String found) {
    return new DamagedFilterException(
        source, "file length (" + cause + ")", header.bytes() + " bytes", found);
  }
}
