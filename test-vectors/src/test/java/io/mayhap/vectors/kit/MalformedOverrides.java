package io.mayhap.vectors.kit;

import static io.mayhap.options.Family.LINE;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static io.mayhap.vectors.kit.KeyRecipes.options;
import static io.mayhap.vectors.kit.MalformedContainers.flipped;
import static io.mayhap.vectors.kit.OverrideRecipes.COLLIDING;

import io.mayhap.options.KeyType;
import io.mayhap.vectors.plain.Kinds;
import io.mayhap.vectors.plain.PlainContainer;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Files that break the rules of the overrides. */
final class MalformedOverrides {
  /** Each has four bytes, so that a record has eight. There are two fences. */
  private static final List<String> EXCEPTED =
      IntStream.range(100, 120).mapToObj(i -> "k" + i).toList();

  /** The first and last records' words, counted in the 32-bit numbers of {@code spellings}. */
  private static final int FIRST_WORD = 4;

  private static final int LAST_WORD = FIRST_WORD + 2 * (EXCEPTED.size() - 1);
  private static final int WORD = 4 << 3;

  private final byte[] text = spelled(EXCEPTED, List.of("one", "two"));
  private final byte[] integers =
      new GoldenRecipe("", "", u64(LINE))
          .counting(100)
          .update(List.of(new Query.Int(-1)), List.of(new Query.Int(99)))
          .build();
  private final List<Malformed> files = new ArrayList<>();

  List<Malformed> all() {
    sections();
    lengths();
    order();
    records();
    checksums();
    return files;
  }

  private void sections() {
    add("added-after-excepted", Rule.LATER_SECTIONS, integers().swap("added", "excepted"));
    add("added-twice", Rule.LATER_SECTIONS, integers().rename("excepted", "added"));
    add("added-before-stash", Rule.FAMILY_SECTIONS, integers().swap("added", "stash"));
    add("added-in-version-1", Rule.FAMILY_SECTIONS, integers().remove("excepted").inVersion1());
    add(
        "added-after-optional",
        Rule.OPTIONAL_LAST,
        integers().insert(4, Kinds.name(32_768), new byte[0]));
    add("spellings-for-u64", Rule.LATER_SECTIONS, integers().add("spellings", new byte[12]));
    add("spellings-missing", Rule.LATER_SECTIONS, text().remove("spellings"));
    add("spellings-alone", Rule.LATER_SECTIONS, text().remove("excepted"));
    add("spellings-before-excepted", Rule.LATER_SECTIONS, text().swap("excepted", "spellings"));
    Forgery hex = text().set(Field.KEY_TYPE, 3).set(Field.NORMALISATION, 0).set(Field.KEYS, 0);
    add("hex-length-0-with-overrides", Rule.KEY_FIELDS, hex);
  }

  private void lengths() {
    add("added-empty", Rule.OVERRIDES_NOT_EMPTY, text().words("added"));
    add("excepted-empty", Rule.OVERRIDES_NOT_EMPTY, integers().words("excepted"));
    add("spellings-empty", Rule.OVERRIDES_NOT_EMPTY, text().words("spellings"));
    add("added-length", Rule.OVERRIDES_LENGTH, text().grow("added", 8));
    add("added-length-u64", Rule.OVERRIDES_LENGTH, integers().grow("added", 4));
    add("excepted-length", Rule.OVERRIDES_LENGTH, text().grow("excepted", 4));
    add("spellings-fence-missing", Rule.OVERRIDES_LENGTH, text().words("spellings", 0));
  }

  private void order() {
    add("added-falling", Rule.ADDED_ORDER, integers().words("added", -1, 200));
    add("added-repeats", Rule.ADDED_ORDER, text().words("added", 7, 1, 2, 7, 1, 2));
    // As numbers these digests rise, as do their first bytes if those are signed.
    add("added-digests-falling", Rule.ADDED_ORDER, text().words("added", 7, 0x80, 0, 7, 0x101, 0));
    add("added-digest-ends-falling", Rule.ADDED_ORDER, text().words("added", 7, 1, 2, 7, 1, 1));
    add("excepted-falling", Rule.EXCEPTED_ORDER, integers().words("excepted", -1, 99));
    add("excepted-repeats", Rule.EXCEPTED_ORDER, integers().words("excepted", 99, 99));
    add("spellings-repeat", Rule.EXCEPTED_ORDER, withOneKey("abc", "abc"));
    add("spellings-falling", Rule.EXCEPTED_ORDER, withOneKey("\303\274", "z"));
    add("spellings-prefix-last", Rule.EXCEPTED_ORDER, withOneKey("ab", "a"));
  }

  private void records() {
    add("fence-first-not-0", Rule.FENCE, text().set("spellings", 0, 8, 8));
    add("fence-a-record-early", Rule.FENCE, text().set("spellings", 1, 8, 15 * 8));
    add("fence-outside", Rule.IN_SPELLINGS, text().set("spellings", 1, 8, 1 << 20));
    add("fence-top-bit", Rule.IN_SPELLINGS, text().set("spellings", 1, 8, -8));
    add("reasons-0", Rule.REASONS, text().set("spellings", FIRST_WORD, 4, WORD));
    add("reasons-2-for-text", Rule.REASONS, text().set("spellings", FIRST_WORD, 4, WORD + 2));
    add("reasons-5-for-text", Rule.REASONS, text().set("spellings", LAST_WORD, 4, WORD + 5));
    add("spelling-a-byte-long", Rule.IN_SPELLINGS, text().set("spellings", LAST_WORD, 4, WORD + 9));
    add("spelling-huge", Rule.IN_SPELLINGS, text().set("spellings", FIRST_WORD, 4, -7));
    add("spelling-word-cut", Rule.IN_SPELLINGS, text().grow("spellings", -6));
    add("spellings-byte-extra", Rule.LAST_SPELLING, text().grow("spellings", 1));
  }

  /** The flipped byte is one that the query must compare, and lies past the first chunk. */
  private void checksums() {
    byte[] file =
        new GoldenRecipe("", "", options(KeyType.TEXT).withLabel("a", "b".repeat(3000)))
            .keys("x".repeat(2000))
            .except("x".repeat(2000))
            .build();
    int at = new PlainContainer(file).section("spellings").end() - 1;
    List<Query> query = List.of(new Query.Text("x".repeat(2000)));
    files.add(new Malformed("spelling-flipped", Rule.CHECKSUM, flipped(file, at), null, query));
  }

  /** Two exceptions with one key, and with these bytes for their spellings. */
  private static Forgery withOneKey(String first, String second) {
    StringBuilder spellings = new StringBuilder("\0".repeat(8));
    for (String spelling : List.of(first, second)) {
      spellings.append((char) (spelling.length() << 3 | 1)).append("\0\0\0").append(spelling);
    }
    return Forgery.of(spelled(COLLIDING.subList(0, 2), List.of()))
        .replace("spellings", MalformedContainers.latin1(spellings.toString()));
  }

  private static byte[] spelled(List<String> excepted, List<String> added) {
    return new GoldenRecipe("", "", options(KeyType.TEXT))
        .keys(excepted.toArray())
        .update(added, excepted)
        .build();
  }

  private Forgery text() {
    return Forgery.of(text);
  }

  private Forgery integers() {
    return Forgery.of(integers);
  }

  private void add(String name, Rule rule, Forgery forgery) {
    files.add(new Malformed(name, rule, forgery.bytes(), null, GoldenRecipe.queries(EXCEPTED)));
  }
}
