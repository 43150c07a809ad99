package io.mayhap.internal.container;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;

/** A file whose header, section table and labels are verified. The rest is verified on request. */
public final class Container {
  /** How many bytes {@link #statedLength} needs. */
  public static final int HEADER_BYTES = HeaderLayout.MIN_BODY_BYTES;

  private final ChunkChecker checker;
  private final LazyVerifier verifier;
  private final FileHeader header;
  private final SectionTable table;
  private final FilterHeader filterHeader;
  private final Map<String, String> labels;

  private Container(
      ChunkChecker checker, FileHeader header, SectionTable table, FilterHeader filterHeader)
      throws DamagedFilterException {
    this.checker = checker;
    this.header = header;
    this.table = table;
    this.filterHeader = filterHeader;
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
    FileHeader header = HeaderLayout.readFile(file, source);
    checkLength(header.bytes(), size, source);
    // Fields come from the verified copy, so that a writer cannot change them under us.
    MemorySegment first = new ChunkChecker(file, source, header.id(), List.of()).checkOne(0);
    HeaderLayout.checkIdCopy(header, first, source);
    SectionTable table = SectionTable.read(header, first, source);
    FilterHeader filter = HeaderLayout.readFilter(header, first, source);
    ChunkChecker checker = new ChunkChecker(file, source, header.id(), table.all());
    return new Container(checker, header, table, filter);
  }

  /** The length that the start of a file claims. No checksum has vouched for it yet. */
  public static long statedLength(MemorySegment start, String source) throws FilterFormatException {
    return HeaderLayout.readFile(start, source).bytes();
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
    long end = table.end();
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

  public FileHeader header() {
    return header;
  }

  public FrontMatter frontMatter() {
    return new FrontMatter(source(), header, filterHeader, labels);
  }

  /** Every section, in the file's order. */
  public List<FileSection> sections() {
    return checker.sections();
  }

  /** The file's one filter, with the sections that its family reads. */
  public StoredFilter filter() {
    return new StoredFilter(this, filterHeader, table.ofFilter());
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
