package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.within;

import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The header's fields, the sections and the labels of a whole file, or of one member of a store.
 */
public final class PlainPart {
  final PlainContainer file;

  /** How much later than in a file's header the fields from {@code keys} on lie. */
  private final int shift;

  private final List<Span> sections;

  /** Those between the labels and the optional ones. */
  final List<Span> required;

  /** The fields that a veto has in place of the header's. */
  private final Map<Field, Long> replaced = new EnumMap<>(Field.class);

  PlainPart(PlainContainer file, int shift, List<Span> sections, List<Span> required) {
    this.file = file;
    this.shift = shift;
    this.sections = sections;
    this.required = required;
  }

  /** The five sections of a veto, as the filter that "Universes" says they are. */
  PlainPart veto(List<Span> own) {
    List<Span> renamed =
        own.stream()
            .map(s -> new Span(s.name().replace("veto_", ""), s.offset(), s.length()))
            .toList();
    List<Span> all = Stream.concat(Stream.of(sections.getFirst()), renamed.stream()).toList();
    PlainPart veto = new PlainPart(file, shift, all, renamed);
    veto.replaced.put(Field.BITS, 1L);
    veto.replaced.put(Field.UNITS, Math.max(1, own.getFirst().length() / 8 - 1L));
    veto.replaced.put(Field.SEED, get(Field.SEED) + Spec.M2);
    return veto;
  }

  public boolean isMember() {
    return shift > 0;
  }

  public long get(Field field) {
    if (replaced.containsKey(field)) {
      return replaced.get(field);
    }
    return !isMember() || field.compareTo(Field.KEYS) < 0
        ? file.get(field)
        : file.read(shift + field.offset, field.size);
  }

  public List<Span> sections() {
    return sections;
  }

  public Span section(String name) {
    return Span.named(name, sections);
  }

  public boolean has(String name) {
    return required.stream().anyMatch(section -> section.name().equals(name));
  }

  /** One of a section's numbers of {@code size} bytes, from a verified chunk. */
  long read(String name, long index, int size) {
    return file.read(place(name, index * size, size), size);
  }

  /** {@code count} bits of a section, from the bit {@code from} on. */
  long bits(String name, long from, int count) {
    long value = 0;
    for (int i = 0; i < count; i++) {
      value |= ((read(name, (from + i) / 8, 1) >> ((from + i) % 8)) & 1) << i;
    }
    return value;
  }

  byte[] bytes(String name, long from, long length) {
    int at = place(name, from, length);
    return file.bytes(at, at + (int) length);
  }

  private int place(String name, long from, long length) {
    Span section = section(name);
    if (!within(from, 0, Integer.MAX_VALUE) || from + length > section.length()) {
      throw new AssertionError("the rules let a query read outside " + section);
    }
    return section.offset() + (int) from;
  }

  Map<String, String> readLabels() {
    Span section = sections.getFirst();
    Rule.LABELS_LENGTH.require(section.length() <= 65_536);
    byte[] bytes = file.bytes(section.offset(), section.end());
    Map<String, String> labels = new LinkedHashMap<>();
    byte[] previous = {};
    for (int at = 0; at < bytes.length; ) {
      byte[] name = untilZero(bytes, at);
      byte[] value = untilZero(bytes, at + name.length + 1);
      labels.put(text(name), text(value));
      Rule.LABEL_ORDER.require(Arrays.compareUnsigned(previous, name) < 0);
      previous = name;
      at += name.length + value.length + 2;
    }
    return labels;
  }

  private static byte[] untilZero(byte[] bytes, int from) {
    int end = from;
    while (end < bytes.length && bytes[end] != 0) {
      end++;
    }
    Rule.LABEL_PAIRS.require(end < bytes.length);
    return Arrays.copyOfRange(bytes, from, end);
  }

  private static String text(byte[] bytes) {
    return Spec.utf8(bytes).orElseThrow(() -> new Rule.Broken(Rule.LABEL_UTF8));
  }
}
