package io.mayhap.vectors.plain;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** "Stores" of FORMAT.md. */
public final class PlainStore {
  private static final Pattern NAME = Pattern.compile("(?! )[^\\x00-\\x1f\\x7f,]+(?<! )");
  private static final List<String> SECTIONS =
      List.of("index", "members", "roster", "names", "seats");

  public final PlainPart part;
  public final Map<String, String> labels;
  public final int size;
  public final int parts;

  private final PlainContainer file;

  /** Null if the records have the names. */
  private final PlainRoster roster;

  private PlainStore(byte[] bytes) {
    file = new PlainContainer(bytes);
    Rule.IS_STORE.require(file.isStore());
    part = file.whole();
    Rule.STORE_HEADER.require(file.isZero(Field.KEYS.offset, Field.SECTIONS.offset));
    labels = part.readLabels();
    Rule.STORE_SECTIONS.require(
        part.required.stream()
            .map(Span::name)
            .toList()
            .equals(SECTIONS.subList(0, part.has("roster") ? 5 : 2)));
    Rule.INDEX_LENGTH.require(part.section("index").length() % 8 == 0);
    parts = part.section("index").length() / 8;
    Rule.MEMBER_COUNT.require(parts <= 1 << 24);
    Rule.RECORDS_ADJOIN.require(parts > 0 || part.section("members").length() == 0);
    roster = part.has("roster") ? new PlainRoster(part, parts) : null;
    size = roster == null ? parts : roster.members;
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

  private byte[] nameBytes(int member) {
    return roster == null ? record(member).name : roster.name(member);
  }

  public String name(int member) {
    return Spec.utf8(nameBytes(member))
        .filter(name -> NAME.matcher(name).matches() && (roster != null || !name.contains("=")))
        .orElseThrow(() -> new Rule.Broken(Rule.NAME));
  }

  public PlainFilter member(int member) {
    return roster == null ? filter(member, 0) : filter(roster.part(member), roster.seat(member));
  }

  /** A part, as the member in one of its seats would answer. */
  public PlainFilter filter(int index, long seat) {
    PlainRecord record = record(index);
    Rule.PART_NAME.require(roster == null || record.name.length == 0);
    return record.filter(roster == null ? 1 : roster.seats(index), seat);
  }

  public Optional<PlainFilter> member(String name) {
    for (int low = 0, high = size; low < high; ) {
      int middle = (low + high) / 2;
      int order = Arrays.compareUnsigned(nameBytes(middle), name.getBytes(UTF_8));
      if (order == 0) {
        return Optional.of(member(middle));
      }
      low = order < 0 ? middle + 1 : low;
      high = order > 0 ? middle : high;
    }
    return Optional.empty();
  }

  /** The members' names, once it is known that every way of bisecting finds each. */
  public List<String> names() {
    List<String> names = IntStream.range(0, size).mapToObj(this::name).toList();
    for (int i = 1; i < size; i++) {
      Rule.NAME_ORDER.require(Arrays.compareUnsigned(nameBytes(i - 1), nameBytes(i)) < 0);
    }
    return names;
  }

  /** Whether one query can be asked of all members. */
  public boolean hasOneSetOfKeyRules() {
    List<PlainKeys> keys = IntStream.range(0, parts).mapToObj(i -> filter(i, 0).keys).toList();
    return keys.stream().allMatch(one -> keys.stream().allMatch(one::agreeWith));
  }

  /** The members that may hold the key, each asked alone. It is empty if the query is an error. */
  public Optional<List<String>> which(Query query) {
    List<QueryAnswer> answers =
        IntStream.range(0, size).mapToObj(i -> member(i).answer(query)).toList();
    if (answers.contains(QueryAnswer.ERROR)) {
      return Optional.empty();
    }
    return Optional.of(
        IntStream.range(0, size)
            .filter(i -> answers.get(i) == QueryAnswer.MAYBE)
            .mapToObj(this::name)
            .toList());
  }

  public void verifyRoster() {
    if (roster != null) {
      roster.verifyRules();
    }
  }

  public void verifyAll() {
    file.verifyAll();
    verifyRoster();
    long end = 0;
    for (int i = 0; i < parts; i++) {
      PlainRecord record = record(i);
      Rule.RECORDS_ADJOIN.require(record.start == end);
      filter(i, 0).verifyRules();
      end = record.verifyPadding();
    }
    Rule.RECORDS_ADJOIN.require(end == part.section("members").length());
    names();
  }
}
