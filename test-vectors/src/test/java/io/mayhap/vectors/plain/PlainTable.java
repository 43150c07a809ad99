package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.NAME_BYTES;
import static io.mayhap.vectors.plain.Spec.within;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.ArrayList;
import java.util.List;

/** "Section table" of FORMAT.md, and what "Version 1" has in its place. */
final class PlainTable {
  private static final int RESERVED_V1 = 76;

  /** From the labels to the checksums. */
  final List<Span> sections = new ArrayList<>();

  /** Those between the labels and the optional ones. */
  final List<Span> required = new ArrayList<>();

  final int end;

  private final byte[] file;
  private final int body;

  PlainTable(byte[] file) {
    this.file = file;
    this.body = Spec.body(file);
    long count = Field.SECTIONS.in(file);
    this.end = Spec.isVersion1(file) ? readVersion1(count) : readVersion2((int) count);
    Rule.FIRST_SECTION.require(sections.getFirst().name().equals("labels"));
  }

  private int readVersion2(int count) {
    Rule.SECTION_COUNT.require(within(count, 1, 64));
    Rule.TABLE_IN_BODY.require(Spec.entry(count) <= body);
    for (int i = 0; i < count; i++) {
      Rule.SECTION_KIND.require(Kinds.isListed(kind(i)) || Kinds.isOptional(kind(i)));
    }
    long at = Spec.entry(count);
    long needed = 0;
    for (int i = 0; i < count; i++) {
      String name = Kinds.name(kind(i));
      long length = Spec.get(file, Spec.entry(i) + 2, 6);
      at = Spec.start(at, length);
      sections.add(new Span(name, (int) at, (int) length));
      if (i > 0 && !Kinds.isOptional(kind(i))) {
        Rule.OPTIONAL_LAST.require(!Kinds.isOptional(kind(i - 1)));
        required.add(sections.getLast());
      }
      at += length;
      needed = Math.max(needed, Spec.bodyNeeded(name, at));
    }
    Rule.SECTIONS_FILL_BODY.require(needed == body);
    sections.add(new Span("checksums", body, file.length - body));
    return Spec.entry(count);
  }

  private int kind(int section) {
    return (int) Spec.get(file, Spec.entry(section), 2);
  }

  private int readVersion1(long stated) {
    Rule.V1_SECTION_COUNT.require(within(stated, 2, 32));
    Rule.V1_RESERVED.require(Spec.isZero(file, RESERVED_V1, Spec.entryV1(0)));
    int count = (int) stated;
    int at = Spec.entryV1(count);
    Rule.TABLE_IN_BODY.require(at <= body);
    for (int i = 0; i < count; i++) {
      String name = name(Spec.entryV1(i));
      long offset = Spec.get(file, Spec.entryV1(i) + NAME_BYTES, 8);
      long length = Spec.get(file, Spec.entryV1(i) + NAME_BYTES + 8, 8);
      Rule.V1_SECTION_OFFSET.require(offset == Spec.align(at, 64));
      if (i < count - 1) {
        Rule.V1_SECTION_IN_BODY.require(within(length, 0, body - offset));
      } else {
        Rule.V1_LAST_SECTION.require(
            name.equals("checksums") && offset == body && length == file.length - body);
      }
      sections.add(new Span(name, (int) offset, (int) length));
      at = sections.getLast().end();
    }
    required.addAll(sections.subList(1, count - 1));
    return Spec.entryV1(count);
  }

  private String name(int at) {
    int zero = at;
    while (zero < at + NAME_BYTES - 1
        && (within(file[zero], 'a', 'z') || within(file[zero], '0', '9'))) {
      zero++;
    }
    Rule.V1_SECTION_NAME.require(zero > at && Spec.isZero(file, zero, at + NAME_BYTES));
    return new String(file, at, zero - at, ISO_8859_1);
  }
}
