package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.CHUNK_BYTES;
import static io.mayhap.vectors.plain.Spec.MIN_BODY_BYTES;
import static io.mayhap.vectors.plain.Spec.within;

import io.mayhap.vectors.plain.Spec.Field;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** "The container" of FORMAT.md, read lazily and with none of the library's code. */
public final class PlainContainer {
  private static final List<Long> VERSIONS_AND_CRCS =
      List.of(0xfaa9bc4000000001L, 0x988b357900000002L);

  public record Span(String name, int offset, int length) {
    public int end() {
      return offset + length;
    }
  }

  private final byte[] file;
  private final BitSet verified = new BitSet();
  private final PlainTable table;
  private final Map<String, String> labels = new LinkedHashMap<>();

  public PlainContainer(byte[] file) {
    this.file = file;
    checkPreamble();
    checkLengthAndId();
    table = new PlainTable(file);
    checkCounts();
    readLabels(sections().getFirst());
  }

  public long get(Field field) {
    return field.in(file);
  }

  public List<Span> sections() {
    return table.sections;
  }

  List<Span> familySections() {
    return table.ofFamily;
  }

  public Span section(String name) {
    for (Span section : sections()) {
      if (section.name().equals(name)) {
        return section;
      }
    }
    throw new IllegalArgumentException("no section " + name);
  }

  public Map<String, String> labels() {
    return labels;
  }

  /** One of a section's numbers of {@code size} bytes, from a verified chunk. */
  long read(String name, long index, int size) {
    Span section = section(name);
    if (!within(index, 0, Integer.MAX_VALUE) || (index + 1) * size > section.length()) {
      throw new AssertionError("the rules let a query read outside " + section);
    }
    int at = section.offset() + (int) index * size;
    verify(at, at + size);
    return Spec.get(file, at, size);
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

  private void checkCounts() {
    double rate = Double.longBitsToDouble(get(Field.RATE));
    Rule.KEY_COUNT.require(within(get(Field.KEYS), 0, 1L << 40));
    Rule.RATE.require(rate >= 0 && rate <= 1);
    Rule.UNITS.require(within(get(Field.UNITS), 1, 1L << 40));
  }

  private void readLabels(Span section) {
    Rule.LABELS_LENGTH.require(section.length() <= 65_536);
    verify(section.offset(), section.end());
    byte[] previous = {};
    for (int at = section.offset(); at < section.end(); ) {
      byte[] name = untilZero(at, section.end());
      byte[] value = untilZero(at + name.length + 1, section.end());
      labels.put(text(name), text(value));
      Rule.LABEL_ORDER.require(Arrays.compareUnsigned(previous, name) < 0);
      previous = name;
      at += name.length + value.length + 2;
    }
  }

  private byte[] untilZero(int from, int limit) {
    int end = from;
    while (end < limit && file[end] != 0) {
      end++;
    }
    Rule.LABEL_PAIRS.require(end < limit);
    return Arrays.copyOfRange(file, from, end);
  }

  private static String text(byte[] bytes) {
    return Spec.utf8(bytes).orElseThrow(() -> new Rule.Broken(Rule.LABEL_UTF8));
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
