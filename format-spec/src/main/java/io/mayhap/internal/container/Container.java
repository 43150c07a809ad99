package io.mayhap.internal.container;

import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.Map;

/** A file whose header and section table are verified. The rest is verified on request. */
public final class Container {
  /** How many bytes {@link #statedLength} needs. */
  public static final int HEADER_BYTES = HeaderLayout.MIN_BODY_BYTES;

  private final ChunkChecker checker;
  private final LazyVerifier verifier;
  private final FileHeader header;
  private final SectionTable table;

  /** A verified copy of the file's first bytes, so that a writer cannot change fields under us. */
  private final MemorySegment start;

  private Container(
      ChunkChecker checker, FileHeader header, SectionTable table, MemorySegment start) {
    this.checker = checker;
    this.header = header;
    this.table = table;
    this.start = start;
    this.verifier = new LazyVerifier(checker);
  }

  /** Parses a whole file. {@code source} names it in messages. */
  public static Container parse(MemorySegment file, String source) throws FilterFormatException {
    long size = file.byteSize();
    ChunkChecker.fetch(file, 0, Math.min(size, HEADER_BYTES));
    FileHeader header = HeaderLayout.readFile(file, source);
    checkLength(header.bytes(), size, source);
    MemorySegment first = new ChunkChecker(file, source, header.id(), List.of()).checkOne(0);
    HeaderLayout.checkIdCopy(header, first, source);
    SectionTable table = SectionTable.read(header, first, source);
    ChunkChecker checker = new ChunkChecker(file, source, header.id(), table.all());
    return new Container(
        checker, header, table, MemorySegment.ofArray(MappedCopy.of(first, 0, HEADER_BYTES)));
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
    checkPadding(table.end(), sections());
    verifier.trustAll();
  }

  /** Verifies a range's checksums again, whether or not that was done before. */
  public void verify(FileSection range) throws DamagedFilterException {
    checker.forEachPiece(range, (bytes, offset, length) -> {});
  }

  /** Writes a section's bytes, each verified in the very copy that is written. */
  public void copy(FileSection section, OutputStream out) throws IOException {
    checker.forEachPiece(section, out::write);
  }

  /** Verifies a short range if that was not done before, and gives a copy of it. */
  public byte[] read(long offset, int length) throws DamagedFilterException {
    verifier.require(offset, length);
    return MappedCopy.of(bytes(), offset, length);
  }

  /** Whether the file still has the id that it was opened with, after all earlier reads. */
  public boolean isUnchanged() {
    VarHandle.loadLoadFence();
    return bytes().get(U64, FileHeader.ID_OFFSET) == header.id();
  }

  void checkPadding(long start, List<FileSection> sections) throws DamagedFilterException {
    long end = start;
    for (FileSection section : sections) {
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

  /** What the file says of its one filter. Refuses a store. */
  public FrontMatter frontMatter() throws FilterFormatException {
    FilterHeader filter = table.readFilter(header, start, source());
    return FrontMatter.read(source(), header, filter, sections(), table.required(), this::read);
  }

  /** The file's many filters. Refuses a file of one. */
  public StoreIndex storeIndex() throws FilterFormatException {
    StoreHeader store = StoreHeader.read(header, table, start, source());
    var unused = labels(sections());
    return new StoreIndex(this, store);
  }

  public Map<String, String> labels(List<FileSection> sections) throws DamagedFilterException {
    return Labels.decode(read(Labels.section(sections, source())), source());
  }

  byte[] read(FileSection section) throws DamagedFilterException {
    return read(section.offset(), (int) section.length());
  }

  /** Every section, in the file's order. */
  public List<FileSection> sections() {
    return checker.sections();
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
