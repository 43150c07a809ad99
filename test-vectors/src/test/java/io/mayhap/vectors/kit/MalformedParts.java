package io.mayhap.vectors.kit;

import static io.mayhap.options.Family.LINE;
import static io.mayhap.options.Family.SLIDE;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;

import io.mayhap.vectors.plain.Rule;
import java.util.ArrayList;
import java.util.List;

/** Stores that break a rule of the roster or of a shared part. The fault is always b's to meet. */
final class MalformedParts {
  private static final List<String> CODES = List.of("widths", "starts", "codes", "stashed");

  private final byte[] shared =
      new StoreRecipe("", "")
          .member("b", new GoldenRecipe("", "", u64(SLIDE)).counting(20))
          .member("c", new GoldenRecipe("", "", u64(SLIDE)).counting(10))
          .sharing("b", "c")
          .build();
  private final byte[] filter = GoldenRecipe.counting(u64(SLIDE), 5);
  private final List<Malformed> files = new ArrayList<>();

  List<Malformed> all() {
    sections();
    names();
    seats();
    codes();
    return files;
  }

  private void sections() {
    for (String name : List.of("roster", "names", "seats")) {
      add("roster-no-" + name, Rule.STORE_SECTIONS, store().remove(name));
    }
    add("roster-swapped", Rule.STORE_SECTIONS, store().swap("names", "seats"));
    add("roster-length", Rule.ROSTER_LENGTH, store().grow("roster", 4));
    add("roster-seats-length", Rule.ROSTER_LENGTH, store().grow("seats", 1));
    add("roster-sum-missing", Rule.ROSTER_LENGTH, store().packed("seats", 32, 0, 1));
    Forgery named = new StoreForgery().add("a", Forgery.of(filter)).add("b", part()).forgery();
    add("codes-with-no-roster", Rule.CODE_SECTIONS, named);
    add(
        "roster-record-named",
        Rule.PART_NAME,
        store()
            .replace(
                "members",
                new StoreForgery()
                    .add("", Forgery.of(filter))
                    .add("b", part())
                    .forgery()
                    .content("members")));
  }

  private void names() {
    add("roster-name-falling", Rule.NAME_END, store().set("roster", 3, 4, 0));
    add("roster-name-outside", Rule.NAME_END, store().set("roster", 3, 4, -1));
    add("roster-name-too-long", Rule.NAME_END, seated("b".repeat(256), "c"));
    add("roster-name-empty", Rule.NAME, store().set("roster", 0, 4, 0));
    add("roster-name-comma", Rule.NAME, seated("b", "c,"));
    add("roster-name-space", Rule.NAME, seated("b", "c "));
    add("roster-name-latin1", Rule.NAME, seated("b", "\374"));
    add("roster-names-repeat", Rule.NAME_ORDER, store().set("names", 2, 1, 'b'));
    add("roster-names-falling", Rule.NAME_ORDER, store().set("names", 0, 1, 'z'));
    add("roster-names-end-early", Rule.NAMES_FILLED, store().grow("names", 1));
  }

  private void seats() {
    long vacant = -1;
    add("roster-part-outside", Rule.MEMBERS_SEAT, store().set("roster", 4, 4, 2));
    add("roster-part-top-bit", Rule.MEMBERS_SEAT, store().set("roster", 4, 4, -1));
    add("roster-seat-outside", Rule.MEMBERS_SEAT, store().set("roster", 5, 4, 2));
    add("roster-seat-top-bit", Rule.MEMBERS_SEAT, store().set("roster", 5, 4, -1));
    add("roster-seat-twice", Rule.SEATS_AGREE, store().set("roster", 5, 4, 1));
    add("seats-first-sum", Rule.SUM_ENDS, seats(1, 2, 4, vacant, 0, 1, 2));
    add("seats-last-sum", Rule.SUM_ENDS, seats(0, 1, 3, 0, 1, 2, vacant));
    add("seats-none-in-part", Rule.SEAT_COUNT, seats(0, 3, 3, 0, 1, 2));
    add("seats-sum-outside", Rule.SEAT_COUNT, seats(0, 4, 3, 0, 1, 2));
    add("seats-swapped", Rule.SEATS_AGREE, seats(0, 1, 3, 0, 2, 1));
    add("seats-member-vacant", Rule.SEATS_AGREE, seats(0, 1, 3, 0, vacant, 2));
    add("seats-member-twice", Rule.SEATS_AGREE, seats(0, 1, 4, 0, 1, 2, 2));
    add("seats-member-outside", Rule.SEATS_AGREE, seats(0, 1, 4, 0, 1, 2, 3));
    add("seats-all-vacant", Rule.PART_IN_USE, seated("", ""));
    add("roster-empty", Rule.PART_IN_USE, new StoreForgery().part(part(), "", "").forgery());
  }

  private void codes() {
    add("codes-for-one-seat", Rule.CODE_SECTIONS, seated("b"));
    CODES.forEach(name -> addPart("no-" + name, Rule.CODE_SECTIONS, part().remove(name)));
    addPart("no-code-sections", Rule.CODE_SECTIONS, Forgery.of(filter));
    addPart("codes-swapped", Rule.CODE_SECTIONS, part().swap("starts", "codes"));
    addPart("excepted-last", Rule.CODE_SECTIONS, part().add("excepted", new byte[8]));
    addPart("added", Rule.SHARED_FILTER, part().insert(6, "added", new byte[8]));
    Forgery line = Forgery.of(GoldenRecipe.counting(u64(LINE), 5));
    CODES.forEach(name -> line.add(name, part().content(name)));
    addPart("line", Rule.SHARED_FILTER, line);
    addPart("universe", Rule.HAS_UNIVERSE, MalformedUniverses.withUniverse(part()));
    addPart("widths-length", Rule.CODES_LENGTH, part().grow("widths", 1));
    addPart("starts-length", Rule.CODES_LENGTH, part().grow("starts", -8));
    addPart("stashed-length", Rule.CODES_LENGTH, part().grow("stashed", 8));
    int length = part().content("codes").length;
    int room = 8 * 33 * (int) part().get("bases", 1, 8);
    addPart(
        "width-33",
        Rule.WIDTH,
        part().set("widths", 0, 1, 33).grow("codes", room).words("starts", 0, length + room));
    addPart("width-255", Rule.WIDTH, part().set("widths", 0, 1, -1));
    addPart("group-too-small", Rule.GROUP_IN_CODES, part().set("widths", 0, 1, 32));
    addPart("starts-outside", Rule.GROUP_IN_CODES, part().words("starts", 0, length + 1));
    addPart("starts-falling", Rule.GROUP_IN_CODES, part().words("starts", length, 0));
    addPart("starts-top-bit", Rule.GROUP_IN_CODES, part().words("starts", -length, length));
    addPart(
        "starts-first", Rule.STARTS_ENDS, part().grow("codes", 1).words("starts", 1, length + 1));
    addPart("starts-last", Rule.STARTS_ENDS, part().grow("codes", 1));
  }

  private Forgery part() {
    return Forgery.ofPart(shared, 0);
  }

  /** An ordinary part for a, and a shared one for b and c. */
  private Forgery store() {
    return seated("b", "c");
  }

  private Forgery seated(String... names) {
    return with(part(), names);
  }

  private Forgery with(Forgery part, String... names) {
    return new StoreForgery().part(Forgery.of(filter), "a").part(part, names).forgery();
  }

  private Forgery seats(long... numbers) {
    return store().packed("seats", 32, numbers);
  }

  private void addPart(String name, Rule rule, Forgery part) {
    add("part-" + name, rule, with(part, "b", "c"));
  }

  private void add(String name, Rule rule, Forgery store) {
    files.add(new Malformed(name, rule, store.bytes(), "b", Malformed.INTEGERS));
  }
}
