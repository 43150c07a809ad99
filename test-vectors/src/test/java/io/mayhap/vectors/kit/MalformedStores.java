package io.mayhap.vectors.kit;

import static io.mayhap.options.Family.LINE;
import static io.mayhap.options.Family.SLIDE;
import static io.mayhap.vectors.kit.Forgery.patch;
import static io.mayhap.vectors.kit.GoldenRecipe.counting;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static io.mayhap.vectors.kit.MalformedContainers.flipped;
import static io.mayhap.vectors.kit.MalformedContainers.latin1;
import static io.mayhap.vectors.plain.Spec.CHUNK_BYTES;
import static io.mayhap.vectors.plain.Spec.RECORD_HEADER_BYTES;

import io.mayhap.vectors.plain.Kinds;
import io.mayhap.vectors.plain.PlainContainer;
import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.PlainStore;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Spec;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Stores that break a rule. Their members are a and b, and a member's fault is always in b. */
final class MalformedStores {
  private static final int KEYS = 100;

  private final byte[] filter = counting(u64(SLIDE), KEYS);
  private final byte[] store = with(member()).bytes();
  private final int record = PlainStore.eagerly(store).record(1).offset();
  private final int sections = (int) Field.SECTIONS.in(filter);
  private final List<Malformed> files = new ArrayList<>();

  List<Malformed> all() {
    container();
    index();
    records();
    names();
    members();
    checksums();
    return files;
  }

  private void container() {
    files.add(new Malformed("store-as-filter", Rule.IS_FILTER, store));
    add("filter-as-store", Rule.IS_STORE, filter);
    add("version-1-as-store", Rule.IS_STORE, Forgery.of(counting(u64(LINE), 3)).inVersion1());
    add("store-members-before-index", Rule.IS_STORE, store().swap("index", "members"));
    add("store-keys-not-0", Rule.STORE_HEADER, store().set(Field.KEYS, 1));
    add("store-family-not-0", Rule.STORE_HEADER, store().set(Field.FAMILY, 6));
    add("store-units-not-0", Rule.STORE_HEADER, store().set(Field.UNITS, 1L << 40));
    add("store-members-missing", Rule.STORE_SECTIONS, store().remove("members").grow("index", 16));
    add("store-section-extra", Rule.STORE_SECTIONS, store().add("stash", new byte[0]));
    add("store-kind-32766", Rule.SECTION_KIND, store().add(Kinds.name(32_766), new byte[0]));
    add("store-label-unended", Rule.LABEL_PAIRS, store().replace("labels", latin1("a\0b")));
    byte[] cut = Arrays.copyOf(store, store.length - 8);
    add("store-margin-short", Rule.SECTIONS_FILL_BODY, patch(cut, Field.LENGTH, cut.length));
    add("store-padding-in-margin", Rule.PADDING, patch(store, Spec.body(store) - 1, 1, 1));
  }

  private void index() {
    long second = store().get("index", 1, 8);
    long end = new PlainContainer(store).section("members").length();
    add("index-length", Rule.INDEX_LENGTH, store().grow("index", 4));
    add("index-not-aligned", Rule.RECORD_OFFSET, store().set("index", 1, 8, second + 4));
    add("index-at-the-end", Rule.IN_MEMBERS, store().set("index", 1, 8, end));
    add("index-outside", Rule.IN_MEMBERS, store().set("index", 1, 8, 1L << 32 | second));
    add("index-top-bit", Rule.IN_MEMBERS, store().set("index", 1, 8, -8));
    add("index-swapped", Rule.RECORDS_ADJOIN, store().words("index", second, 0));
    add("index-repeats", Rule.RECORDS_ADJOIN, store().words("index", 0, 0));
    add("index-entry-missing", Rule.RECORDS_ADJOIN, store().words("index", 0));
    add("index-empty", Rule.RECORDS_ADJOIN, store().words("index"));
  }

  private void records() {
    int table = record + RECORD_HEADER_BYTES;
    int name = table + 8 * sections + 1;
    add(
        "record-first-not-at-0",
        Rule.RECORDS_ADJOIN,
        new StoreForgery().skip(8).add("a", member()).bytes());
    add("record-gap", Rule.RECORDS_ADJOIN, first().skip(8).add("b", member()).bytes());
    add("record-last-ends-early", Rule.RECORDS_ADJOIN, store().grow("members", 8));
    add("record-sections-0", Rule.SECTION_COUNT, patch(store, table - 2, 2, 0));
    add("record-sections-65", Rule.SECTION_COUNT, patch(store, table - 2, 2, 65));
    add("record-table-outside", Rule.IN_MEMBERS, patch(store, table - 2, 2, 64));
    int nameInMembers = name - new PlainContainer(store).section("members").offset();
    add("record-name-outside", Rule.IN_MEMBERS, cutMembers(nameInMembers));
    add("record-section-cut", Rule.IN_MEMBERS, store().grow("members", -8));
    add("record-section-all-ones", Rule.IN_MEMBERS, patch(store, name - 7, 6, -8));
    add("record-padding-after-name", Rule.RECORD_PADDING, patch(store, name + 1, 1, 1));
    Span marks = PlainStore.eagerly(store).record(1).filter().part.section("marks");
    add("record-padding-after-section", Rule.RECORD_PADDING, patch(store, marks.end(), 1, 1));
    byte[] odd = with(member().add(Kinds.name(32_768), new byte[1])).bytes();
    int last = new PlainContainer(odd).section("members").end() - 1;
    add("record-padding-at-end", Rule.RECORD_PADDING, patch(odd, last, 1, 1));
  }

  private void names() {
    add("name-empty", Rule.NAME, named(""));
    add("name-control", Rule.NAME, named("a\37b"));
    add("name-delete", Rule.NAME, named("a\177"));
    add("name-comma", Rule.NAME, named("a,b"));
    add("name-equals", Rule.NAME, named("a=b"));
    add("name-space-first", Rule.NAME, named(" a"));
    add("name-space-last", Rule.NAME, named("a "));
    add("name-latin1", Rule.NAME, named("\374"));
    add("name-surrogate", Rule.NAME, named("\355\240\200"));
    add("names-repeat", Rule.NAME_ORDER, named("a", "a"));
    add("names-falling", Rule.NAME_ORDER, named("\303\274", "z"));
    add("names-prefix-last", Rule.NAME_ORDER, named("ab", "a"));
    add("names-in-utf16-order", Rule.NAME_ORDER, named("\360\237\230\200", "\357\275\236"));
  }

  private void members() {
    addMember("family-6", Rule.CODES, member().set(Field.FAMILY, 6));
    addMember("key-type-6", Rule.CODES, member().set(Field.KEY_TYPE, 6));
    addMember("kind-32766", Rule.SECTION_KIND, member().add(Kinds.name(32_766), new byte[8]));
    addMember("keys-too-many", Rule.KEY_COUNT, member().set(Field.KEYS, -1));
    addMember("rate-nan", Rule.RATE, member().set(Field.RATE, -1));
    addMember("units-0", Rule.UNITS, member().set(Field.UNITS, 0));
    addMember("bits-0", Rule.BITS, member().set(Field.BITS, 0));
    addMember("u64-with-hash", Rule.KEY_FIELDS, member().set(Field.KEY_HASH, 1));
    addMember("first-not-labels", Rule.FIRST_SECTION, member().rename("labels", "seeds"));
    addMember("label-unended", Rule.LABEL_PAIRS, member().replace("labels", latin1("a\0b")));
    addMember(
        "optional-first", Rule.OPTIONAL_LAST, member().insert(1, Kinds.name(32_768), new byte[0]));
    addMember("with-index", Rule.FAMILY_SECTIONS, member().insert(1, "index", new byte[0]));
    addMember("second-length", Rule.SECTION_LENGTH, member().grow("second", 8));
    addMember("only-mark-0", Rule.ONLY_MARK, member().set("marks", 0, 1, 0));
    addMember("bases-first-not-0", Rule.BASES_ENDS, member().set("bases", 0, 8, 1));
    addMember("stash-falling", Rule.STASH_ORDER, member().words("stash", 2, 1));
    addMember("added-empty", Rule.OVERRIDES_NOT_EMPTY, member().add("added", new byte[0]));
    addMember("added-repeats", Rule.ADDED_ORDER, member().add("added", new byte[16]));
  }

  private void checksums() {
    byte[] large = counting(u64(LINE), 3 * CHUNK_BYTES);
    byte[] file =
        new StoreForgery().add("a", Forgery.of(large)).add("b", Forgery.of(large)).bytes();
    int offset = PlainStore.eagerly(file).record(1).offset();
    add("record-flipped", Rule.CHECKSUM, flipped(file, offset + 8));
    add("member-payload-flipped", Rule.CHECKSUM, flipped(file, offset + 3 * CHUNK_BYTES / 2));
  }

  private Forgery cutMembers(int length) {
    return store().grow("members", length - new PlainContainer(store).section("members").length());
  }

  private byte[] named(String... names) {
    StoreForgery forgery = new StoreForgery();
    for (String name : names) {
      forgery.add(latin1(name), member());
    }
    return forgery.bytes();
  }

  private Forgery member() {
    return Forgery.of(filter);
  }

  private Forgery store() {
    return Forgery.of(store);
  }

  private StoreForgery first() {
    return new StoreForgery().add("a", member());
  }

  private Forgery with(Forgery second) {
    return first().add("b", second).forgery();
  }

  private void addMember(String name, Rule rule, Forgery member) {
    add("member-" + name, rule, with(member));
  }

  private void add(String name, Rule rule, Forgery forgery) {
    add(name, rule, forgery.bytes());
  }

  private void add(String name, Rule rule, byte[] file) {
    files.add(new Malformed(name, rule, file, "b", Malformed.INTEGERS));
  }
}
