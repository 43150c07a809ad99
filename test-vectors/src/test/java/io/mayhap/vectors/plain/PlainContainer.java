package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.CHUNK_BYTES;
import static io.mayhap.vectors.plain.Spec.MIN_BODY_BYTES;

import io.mayhap.vectors.plain.Spec.Field;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** "The container" of FORMAT.md, read lazily and with none of the library's code. */
public final class PlainContainer {
  private static final List<Long> VERSIONS_AND_CRCS =
      List.of(0xfaa9bc4000000001L, 0x988b357900000002L);

  public record Span(String name, int offset, int length) {
    public int end() {
      return offset + length;
    }

    static Span named(String name, List<Span> sections) {
      for (Span section : sections) {
        if (section.name().equals(name)) {
          return section;
        }
      }
      throw new IllegalArgumentException("no section " + name);
    }
  }

  private final byte[] file;
  private final BitSet verified = new BitSet();
  private final PlainTable table;

  public PlainContainer(byte[] file) {
    this.file = file;
    checkPreamble();
    checkLengthAndId();
    table = new PlainTable(file);
  }

  public long get(Field field) {
    return field.in(file);
  }

  public List<Span> sections() {
    return table.sections;
  }

  public Span section(String name) {
    return Span.named(name, sections());
  }

  public boolean isStore() {
    return !Spec.isVersion1(file) && sections().get(1).name().equals("index");
  }

  /** The file's own header, sections and labels. */
  PlainPart whole() {
    return new PlainPart(this, 0, table.sections, table.required);
  }

  /** A number from verified chunks. */
  long read(int at, int size) {
    verify(at, at + size);
    return Spec.get(file, at, size);
  }

  byte[] bytes(int from, int to) {
    verify(from, to);
    return Arrays.copyOfRange(file, from, to);
  }

  boolean isZero(int from, int to) {
    verify(from, to);
    return Spec.isZero(file, from, to);
  }

  void verifyAll() {
    verify(0, Spec.body(file));
    int end = table.end;
    for (Span section : sections()) {
      Rule.PADDING.require(Spec.isZero(file, end, section.offset()));
      end = section.end();
    }
  }

  private void checkPreamble() {
    Rule.NOT_EMPTY.require(file.length > 0);
    int agreeing = 0;
    while (agreeing < Math.min(8, file.length)
        && file[agreeing] == (byte) (Spec.MAGIC >>> (8 * agreeing))) {
      agreeing++;
    }
    if (agreeing < Math.min(8, file.length)) {
      Rule.OUR_MAGIC.require(
          agreeing >= 4 || (file.length >= 16 && VERSIONS_AND_CRCS.contains(Spec.get(file, 8, 8))));
      throw new Rule.Broken(Rule.WHOLE_MAGIC);
    }
    Rule.PREAMBLE.require(
        file.length >= 16
            && get(Field.VERSION) != 0
            && get(Field.VERSION_CRC) == Spec.crc(file, 0, 12));
    Rule.VERSION.require(get(Field.VERSION) <= 2);
  }

  private void checkLengthAndId() {
    Rule.STATED_LENGTH.require(
        file.length >= MIN_BODY_BYTES + 4 && get(Field.LENGTH) == file.length);
    int body = Spec.body(file);
    Rule.BODY_LENGTH.require(body % 8 == 0 && Math.ceilDiv(body, CHUNK_BYTES) == Spec.chunks(file));
    Rule.V1_BODY_LENGTH.require(!Spec.isVersion1(file) || body % 64 == 0);
    verify(0, MIN_BODY_BYTES);
    Rule.ID_COPY.require(get(Field.ID_COPY) == get(Field.ID));
  }

  private void verify(int from, int to) {
    for (int chunk = from / CHUNK_BYTES; from < to && chunk * CHUNK_BYTES < to; chunk++) {
      if (!verified.get(chunk)) {
        long stored = Spec.get(file, Spec.body(file) + 4 * chunk, 4);
        Rule.CHECKSUM.require(stored == Spec.checksum(file, chunk));
        verified.set(chunk);
      }
    }
  }
}
