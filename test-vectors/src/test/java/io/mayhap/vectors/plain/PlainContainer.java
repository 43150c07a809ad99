package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.CHUNK_BYTES;
import static io.mayhap.vectors.plain.Spec.HEADER_BYTES;
import static io.mayhap.vectors.plain.Spec.NAME_BYTES;
import static io.mayhap.vectors.plain.Spec.within;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.vectors.plain.Spec.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** "The container" of FORMAT.md, read lazily and with none of the library's code. */
public final class PlainContainer {
  private static final int RESERVED = 76;
  private static final long VERSION_1_AND_CRC = 0xfaa9bc4000000001L;

  public record Span(String name, int offset, int length) {
    public int end() {
      return offset + length;
    }
  }

  private final byte[] file;
  private final BitSet verified = new BitSet();
  private final List<Span> sections = new ArrayList<>();
  private final Map<String, String> labels = new LinkedHashMap<>();

  public PlainContainer(byte[] file) {
    this.file = file;
    checkPreamble();
    checkHeader();
    readTable();
    readLabels(sections.getFirst());
  }

  public long get(Field field) {
    return field.in(file);
  }

  public List<Span> sections() {
    return sections;
  }

  public Span section(String name) {
    for (Span section : sections) {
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
    int end = Spec.entry(sections.size());
    for (Span section : sections) {
      Rule.PADDING.require(isZero(end, section.offset()));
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
          agreeing >= 4 || (file.length >= 16 && Spec.get(file, 8, 8) == VERSION_1_AND_CRC));
      throw new Rule.Broken(Rule.WHOLE_MAGIC);
    }
    Rule.PREAMBLE.require(
        file.length >= 16
            && get(Field.VERSION) != 0
            && get(Field.VERSION_CRC) == Spec.crc(file, 0, 12));
    Rule.VERSION.require(get(Field.VERSION) == 1);
  }

  private void checkHeader() {
    Rule.STATED_LENGTH.require(file.length >= HEADER_BYTES + 4 && get(Field.LENGTH) == file.length);
    int body = Spec.body(file);
    Rule.BODY_LENGTH.require(
        body % 64 == 0 && Math.ceilDiv(body, CHUNK_BYTES) == Spec.chunks(file));
    verify(0, HEADER_BYTES);
    double rate = Double.longBitsToDouble(get(Field.RATE));
    Rule.KEY_COUNT.require(within(get(Field.KEYS), 0, 1L << 40));
    Rule.RATE.require(rate >= 0 && rate <= 1);
    Rule.UNITS.require(within(get(Field.UNITS), 1, 1L << 40));
    Rule.SECTION_COUNT.require(within(get(Field.SECTIONS), 2, 32));
    Rule.RESERVED.require(isZero(RESERVED, HEADER_BYTES));
  }

  private void readTable() {
    int count = (int) get(Field.SECTIONS);
    int body = Spec.body(file);
    int end = Spec.entry(count);
    Rule.TABLE_IN_BODY.require(end <= body);
    for (int i = 0; i < count; i++) {
      String name = name(Spec.entry(i));
      long offset = Spec.get(file, Spec.entry(i) + NAME_BYTES, 8);
      long length = Spec.get(file, Spec.entry(i) + NAME_BYTES + 8, 8);
      Rule.SECTION_OFFSET.require(offset == Spec.align(end));
      if (i < count - 1) {
        Rule.SECTION_IN_BODY.require(within(length, 0, body - offset));
      } else {
        Rule.LAST_SECTION.require(
            name.equals("checksums") && offset == body && length == file.length - body);
      }
      sections.add(new Span(name, (int) offset, (int) length));
      end = sections.getLast().end();
    }
    Rule.FIRST_SECTION.require(sections.getFirst().name().equals("labels"));
  }

  private String name(int at) {
    int end = at;
    while (end < at + NAME_BYTES - 1
        && (within(file[end], 'a', 'z') || within(file[end], '0', '9'))) {
      end++;
    }
    Rule.SECTION_NAME.require(end > at && isZero(end, at + NAME_BYTES));
    return new String(file, at, end - at, ISO_8859_1);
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

  private boolean isZero(int from, int to) {
    return Arrays.equals(file, from, to, new byte[to - from], 0, to - from);
  }
}
