package io.mayhap.vectors.plain;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** "Stores" of FORMAT.md. */
public final class PlainStore {
  public final PlainPart part;
  public final Map<String, String> labels;
  public final int size;

  private final PlainContainer file;

  private PlainStore(byte[] bytes) {
    file = new PlainContainer(bytes);
    Rule.IS_STORE.require(file.isStore());
    part = file.whole();
    Rule.STORE_HEADER.require(file.isZero(Field.KEYS.offset, Field.SECTIONS.offset));
    labels = part.readLabels();
    Rule.STORE_SECTIONS.require(
        part.required.stream().map(Span::name).toList().equals(List.of("index", "members")));
    Rule.INDEX_LENGTH.require(part.section("index").length() % 8 == 0);
    size = part.section("index").length() / 8;
    Rule.MEMBER_COUNT.require(size <= 1 << 24);
    Rule.RECORDS_ADJOIN.require(size > 0 || part.section("members").length() == 0);
  }

  public static PlainStore lazily(byte[] file) {
    return new PlainStore(file);
  }

  public static PlainStore eagerly(byte[] file) {
    PlainStore store = new PlainStore(file);
    store.verifyAll();
    return store;
  }

  public PlainRecord record(int index) {
    return new PlainRecord(file, part.read("index", index, 8));
  }

  public List<PlainRecord> records() {
    return IntStream.range(0, size).mapToObj(this::record).toList();
  }

  public Optional<PlainFilter> member(String name) {
    for (int low = 0, high = size; low < high; ) {
      int middle = (low + high) / 2;
      PlainRecord record = record(middle);
      int order = Arrays.compareUnsigned(record.name, name.getBytes(UTF_8));
      if (order == 0) {
        return Optional.of(record.filter());
      }
      low = order < 0 ? middle + 1 : low;
      high = order > 0 ? middle : high;
    }
    return Optional.empty();
  }

  /** The members' names, once it is known that every way of bisecting finds each. */
  public List<String> names() {
    List<PlainRecord> records = records();
    List<String> names = records.stream().map(PlainRecord::name).toList();
    for (int i = 1; i < size; i++) {
      Rule.NAME_ORDER.require(
          Arrays.compareUnsigned(records.get(i - 1).name, records.get(i).name) < 0);
    }
    return names;
  }

  /** Whether one query can be asked of all members. */
  public boolean hasOneSetOfKeyRules() {
    List<PlainKeys> keys = records().stream().map(record -> record.filter().keys).toList();
    return keys.stream().allMatch(one -> keys.stream().allMatch(one::agreeWith));
  }

  /** The members that may hold the key. It is empty if the query is an error. */
  public Optional<List<String>> which(Query query) {
    if (records().stream().anyMatch(record -> record.filter().answer(query) == QueryAnswer.ERROR)) {
      return Optional.empty();
    }
    return Optional.of(
        records().stream()
            .filter(record -> record.filter().answer(query) == QueryAnswer.MAYBE)
            .map(PlainRecord::name)
            .toList());
  }

  public void verifyAll() {
    file.verifyAll();
    long end = 0;
    for (int i = 0; i < size; i++) {
      PlainRecord record = record(i);
      Rule.RECORDS_ADJOIN.require(record.start == end);
      record.filter().verifyRules();
      end = record.verifyPadding();
    }
    Rule.RECORDS_ADJOIN.require(end == part.section("members").length());
    names();
  }
}
