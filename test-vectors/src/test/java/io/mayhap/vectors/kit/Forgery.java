package io.mayhap.vectors.kit;

import static io.mayhap.vectors.plain.Spec.NAME_BYTES;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.vectors.plain.Kinds;
import io.mayhap.vectors.plain.PlainContainer;
import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.PlainPart;
import io.mayhap.vectors.plain.PlainStore;
import io.mayhap.vectors.plain.Spec;
import io.mayhap.vectors.plain.Spec.Field;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A file taken apart. It is put together again with a sound table, length and checksums. */
public final class Forgery {
  private final byte[] header;
  private final List<String> names = new ArrayList<>();
  private final List<byte[]> contents = new ArrayList<>();

  /** A header alone. */
  public Forgery(byte[] header) {
    this.header = Arrays.copyOf(header, Spec.isVersion1(header) ? Spec.entryV1(0) : Spec.entry(0));
  }

  public static Forgery of(byte[] file) {
    Forgery forgery = new Forgery(file);
    List<Span> sections = new PlainContainer(file).sections();
    for (Span section : sections.subList(0, sections.size() - 1)) {
      forgery.add(section.name(), Arrays.copyOfRange(file, section.offset(), section.end()));
    }
    return forgery;
  }

  /** One part of a sound store. */
  public static Forgery ofPart(byte[] store, int index) {
    PlainPart part = PlainStore.lazily(store).filter(index, 0).part;
    Forgery forgery = new Forgery(store);
    EnumSet.range(Field.KEYS, Field.UNITS).forEach(field -> forgery.set(field, part.get(field)));
    part.sections()
        .forEach(s -> forgery.add(s.name(), Arrays.copyOfRange(store, s.offset(), s.end())));
    return forgery;
  }

  /** The same filter in the container of version 1, which the library does not write. */
  public Forgery inVersion1() {
    byte[] old = new byte[Spec.entryV1(0)];
    Field.VERSION.set(old, 1);
    for (Field field : EnumSet.complementOf(EnumSet.of(Field.VERSION))) {
      field.set(old, field.in(header));
    }
    Forgery forgery = new Forgery(old);
    forgery.names.addAll(names);
    forgery.contents.addAll(contents);
    return forgery;
  }

  public Forgery set(Field field, long value) {
    field.set(header, value);
    return this;
  }

  /** Sets one of a section's numbers of {@code size} bytes. */
  public Forgery set(String name, int index, int size, long value) {
    Spec.put(contents.get(names.indexOf(name)), index * size, size, value);
    return this;
  }

  public long get(String name, int index, int size) {
    return Spec.get(contents.get(names.indexOf(name)), index * size, size);
  }

  public Forgery add(String name, byte[] content) {
    names.add(name);
    contents.add(content);
    return this;
  }

  public Forgery insert(int index, String name, byte[] content) {
    names.add(index, name);
    contents.add(index, content);
    return this;
  }

  public Forgery replace(String name, byte[] content) {
    contents.set(names.indexOf(name), content);
    return this;
  }

  public Forgery words(String name, long... words) {
    replace(name, new byte[8 * words.length]);
    for (int i = 0; i < words.length; i++) {
      set(name, i, 8, words[i]);
    }
    return this;
  }

  /** Packs numbers of so many bits into a section, as unknowns are. */
  public Forgery packed(String name, int bits, long... numbers) {
    BitSet packed = new BitSet();
    for (int bit = 0; bit < bits * numbers.length; bit++) {
      packed.set(bit, (numbers[bit / bits] >>> (bit % bits) & 1) != 0);
    }
    return replace(
        name, Arrays.copyOf(packed.toByteArray(), Math.ceilDiv(bits * numbers.length, 8)));
  }

  public byte[] content(String name) {
    return contents.get(names.indexOf(name));
  }

  public Forgery grow(String name, int bytes) {
    byte[] content = contents.get(names.indexOf(name));
    return replace(name, Arrays.copyOf(content, content.length + bytes));
  }

  public Forgery rename(String name, String newName) {
    names.set(names.indexOf(name), newName);
    return this;
  }

  public Forgery remove(String name) {
    contents.remove(names.indexOf(name));
    names.remove(name);
    return this;
  }

  /** Removes a section, and returns its content. */
  public byte[] take(String name) {
    byte[] content = contents.get(names.indexOf(name));
    remove(name);
    return content;
  }

  public Forgery swap(String one, String other) {
    Collections.swap(contents, names.indexOf(one), names.indexOf(other));
    Collections.swap(names, names.indexOf(one), names.indexOf(other));
    return this;
  }

  public byte[] bytes() {
    return seal(Spec.isVersion1(header) ? layOutVersion1() : layOutVersion2());
  }

  /** The same filter as a store's record, which starts at {@code start} of its members. */
  byte[] asRecord(byte[] name, int start) {
    ByteArrayOutputStream record = new ByteArrayOutputStream();
    byte[] head = Arrays.copyOf(header, Spec.entry(names.size()));
    Field.SECTIONS.set(head, names.size());
    enterAll(head);
    record.write(head, Field.KEYS.offset, head.length - Field.KEYS.offset);
    record.write(name.length);
    record.writeBytes(name);
    for (byte[] content : contents) {
      int end = start + record.size();
      record.writeBytes(new byte[(int) Spec.startInMember(end, content.length) - end]);
      record.writeBytes(content);
    }
    return Arrays.copyOf(record.toByteArray(), (int) Spec.align(record.size(), 8));
  }

  private void enterAll(byte[] file) {
    for (int i = 0; i < names.size(); i++) {
      Spec.put(file, Spec.entry(i), 2, Kinds.of(names.get(i)));
      Spec.put(file, Spec.entry(i) + 2, 6, contents.get(i).length);
    }
  }

  private byte[] layOutVersion2() {
    int[] offsets = new int[names.size()];
    int end = Spec.entry(names.size());
    long body = end;
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = (int) Spec.start(end, contents.get(i).length);
      end = offsets[i] + contents.get(i).length;
      body = Math.max(body, Spec.bodyNeeded(names.get(i), end));
    }
    byte[] file = headed((int) body, offsets.length);
    enterAll(file);
    for (int i = 0; i < offsets.length; i++) {
      byte[] content = contents.get(i);
      System.arraycopy(content, 0, file, offsets[i], content.length);
    }
    return file;
  }

  private byte[] layOutVersion1() {
    int count = names.size();
    int at = (int) Spec.align(Spec.entryV1(count + 1), 64);
    int body = at;
    for (byte[] content : contents) {
      body += (int) Spec.align(content.length, 64);
    }
    byte[] file = headed(body, count + 1);
    for (int i = 0; i < count; i++) {
      byte[] content = contents.get(i);
      enterInVersion1(file, i, new Span(names.get(i), at, content.length));
      System.arraycopy(content, 0, file, at, content.length);
      at += (int) Spec.align(content.length, 64);
    }
    enterInVersion1(file, count, new Span("checksums", body, file.length - body));
    return file;
  }

  private byte[] headed(int body, int sections) {
    byte[] file = Arrays.copyOf(header, body + 4 * Math.ceilDiv(body, Spec.CHUNK_BYTES));
    Field.LENGTH.set(file, file.length);
    Field.ID_COPY.set(file, Field.ID.in(file));
    Field.SECTIONS.set(file, sections);
    return file;
  }

  /** A copy with one number changed, and its checksums made valid again. */
  public static byte[] patch(byte[] file, int at, int size, long value) {
    byte[] copy = file.clone();
    Spec.put(copy, at, size, value);
    return seal(copy);
  }

  public static byte[] patch(byte[] file, Field field, long value) {
    return patch(file, field.offsetIn(file), field.sizeIn(file), value);
  }

  /** A copy with one bit flipped, and its checksums made valid again. */
  public static byte[] flipped(byte[] file, int bit) {
    return patch(file, bit / 8, 1, file[bit / 8] ^ (1 << (bit % 8)));
  }

  /** Copies in which one number is 0 or its true value, give or take each power of two. */
  public static Stream<byte[]> extremes(byte[] file, int at, int size) {
    return LongStream.of(0, Spec.get(file, at, size))
        .flatMap(
            near ->
                LongStream.concat(
                    LongStream.of(near),
                    LongStream.range(0, 8L * size)
                        .flatMap(
                            power -> LongStream.of(near + (1L << power), near - (1L << power)))))
        .mapToObj(value -> patch(file, at, size, value));
  }

  /** Makes the checksums valid, in place. */
  public static byte[] seal(byte[] file) {
    Field.VERSION_CRC.set(file, Spec.crc(file, 0, Field.VERSION_CRC.offset));
    int body = Spec.body(file);
    for (int chunk = 0; chunk * Spec.CHUNK_BYTES < body; chunk++) {
      Spec.put(file, body + 4 * chunk, 4, Spec.checksum(file, chunk));
    }
    return file;
  }

  private static void enterInVersion1(byte[] file, int index, Span section) {
    byte[] name = Arrays.copyOf(section.name().getBytes(ISO_8859_1), NAME_BYTES);
    System.arraycopy(name, 0, file, Spec.entryV1(index), NAME_BYTES);
    Spec.put(file, Spec.entryV1(index) + NAME_BYTES, 8, section.offset());
    Spec.put(file, Spec.entryV1(index) + NAME_BYTES + 8, 8, section.length());
  }
}
