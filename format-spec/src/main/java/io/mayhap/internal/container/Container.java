package io.mayhap.internal.container;

import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;

/** A file whose header, section table and labels are verified. The rest is verified on request. */
public final class Container {
  /** How many bytes {@link #statedLength} needs. */
  public static final int HEADER_BYTES = HeaderLayout.BYTES;

  /** Room for the most keys at 64 bits each, twice over. It keeps sums of offsets from wrapping. */
  private static final long MAX_FILE_BYTES = 16 * FilterHeader.MAX_KEYS;

  private final ChunkChecker checker;
  private final LazyVerifier verifier;
  private final FilterHeader header;
  private final Map<String, String> labels;

  private Container(ChunkChecker checker, FilterHeader header) throws DamagedFilterException {
    this.checker = checker;
    this.header = header;
    this.verifier = new LazyVerifier(checker);
    FileSection section = Labels.section(checker.sections(), checker.source());
    verifier.require(section.offset(), section.length());
    byte[] bytes = MappedCopy.of(checker.file(), section.offset(), (int) section.length());
    this.labels = Labels.decode(bytes, checker.source());
  }

  /** Parses a whole file. {@code source} names it in messages. */
  public static Container parse(MemorySegment file, String source) throws FilterFormatException {
    long size = file.byteSize();
    ChunkChecker.fetch(file, 0, Math.min(size, HEADER_BYTES));
    checkLength(statedLength(file, source), size, source);
    long id = file.get(U64, FilterHeader.ID_OFFSET);
    // Fields come from the verified copy, so that a writer cannot change them under us.
    MemorySegment first = new ChunkChecker(file, source, id, List.of()).checkOne(0);
    FilterHeader header = HeaderLayout.read(first);
    HeaderLayout.checkRanges(header, first, source);
    List<FileSection> sections = SectionTable.read(first, Checksums.bodyBytes(size), size, source);
    return new Container(new ChunkChecker(file, source, header.id(), sections), header);
  }

  /** The length that the start of a file claims. No checksum has vouched for it yet. */
  public static long statedLength(MemorySegment start, String source) throws FilterFormatException {
    Preamble.check(start, source);
    if (start.byteSize() < HEADER_BYTES) {
      throw HeaderLayout.cutOff(start.byteSize(), source);
    }
    long stated = start.get(U64, HeaderLayout.FILE_BYTES);
    long smallest = HEADER_BYTES + Checksums.ENTRY_BYTES;
    HeaderLayout.checkRange("stated file length", stated, smallest, MAX_FILE_BYTES, source);
    long body = Checksums.bodyBytes(stated);
    if (body % FileSection.ALIGNMENT != 0
        || body + Checksums.chunks(body) * Checksums.ENTRY_BYTES != stated) {
      throw new DamagedFilterException(
          source, "stated file length", "whole cache lines and their checksums", stated);
    }
    return stated;
  }

  /** Refuses a file that is not as long as it says. */
  public static void checkLength(long stated, long found, String source)
      throws DamagedFilterException {
    if (found != stated) {
      String cause = found < stated ? "cut off" : "bytes were appended";
      throw new DamagedFilterException(
          source, "file length (" + cause + ")", stated + " bytes", found);
    }
  }

  /** Verifies every checksum, and that all padding is zero. */
  public void verifyAll() throws DamagedFilterException {
    checker.checkAll();
    long end = SectionTable.end(sections().size());
    for (FileSection section : sections()) {
      HeaderLayout.checkZero("padding", bytes(), end, section.offset(), source());
      end = section.end();
    }
  }

  public LazyVerifier verifier() {
    return verifier;
  }

  public MemorySegment bytes() {
    return checker.file();
  }

  public String source() {
    return checker.source();
  }

  public FilterHeader header() {
    return header;
  }

  public FrontMatter heading() {
    return new FrontMatter(source(), header, labels, bytes().byteSize());
  }

  public Map<String, String> labels() {
    return labels;
  }

  /** Every section, in the file's order. */
  public List<FileSection> sections() {
    return checker.sections();
  }

  /** The sections between the labels and the checksums, which must have exactly these names. */
  public List<FileSection> familySections(List<String> names) throws DamagedFilterException {
    List<FileSection> own = sections().subList(1, sections().size() - 1);
    List<String> found = own.stream().map(FileSection::name).toList();
    if (!found.equals(names)) {
      throw damaged("sections", names, found);
    }
    return own;
  }

  /** Refuses a field outside {@code min} to {@code max}, both included. */
  public void checkRange(String field, long value, long min, long max)
      throws DamagedFilterException {
    HeaderLayout.checkRange(field, value, min, max, source());
  }

  /** Refuses a section of any other length. */
  public void checkLength(FileSection section, long length) throws DamagedFilterException {
    checkRange("length of section " + section.name(), section.length(), length, length);
  }

  /** How many items a section holds. Refuses one that ends within an item. */
  public long count(FileSection section, int itemBytes) throws DamagedFilterException {
    if (section.length() % itemBytes != 0) {
      throw damaged(
          "length of section " + section.name(), "a multiple of " + itemBytes, section.length());
    }
    return section.length() / itemBytes;
  }

  public DamagedFilterException damaged(String field, Object expected, Object found) {
    return new DamagedFilterException(source(), field, expected, found);
  }
}
