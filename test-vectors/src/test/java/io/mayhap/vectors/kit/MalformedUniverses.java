package io.mayhap.vectors.kit;

import static io.mayhap.options.Family.LINE;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;

import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.ArrayList;
import java.util.List;

/** Filters that break a rule of "Universes". */
final class MalformedUniverses {
  private static final int KEYS = 40;
  private static final List<String> VETO =
      List.of("veto_first", "veto_second", "veto_marks", "veto_bases", "veto_stash");

  private final byte[] file = UniverseRecipes.integers("", "", KEYS, 400).build();
  private final List<Malformed> files = new ArrayList<>();

  List<Malformed> all() {
    add("below-keys", Rule.UNIVERSE_COUNT, sound().words("universe", KEYS - 1));
    add("too-large", Rule.UNIVERSE_COUNT, sound().words("universe", (1L << 40) + 1));
    add("top-bit", Rule.UNIVERSE_COUNT, sound().words("universe", -1));
    add("short", Rule.UNIVERSE_COUNT, sound().grow("universe", -4));
    add("long", Rule.UNIVERSE_COUNT, sound().grow("universe", 8));
    add("after-first", Rule.VETO_SECTIONS, sound().swap("universe", "first"));
    add("of-line", Rule.HAS_UNIVERSE, withUniverse(GoldenRecipe.counting(u64(LINE), KEYS)));
    add(
        "of-hosts",
        Rule.HAS_UNIVERSE,
        withUniverse(new GoldenRecipe("", "", HostRecipes.HOSTS).keys("a.example").build()));
    add(
        "of-digests",
        Rule.HAS_UNIVERSE,
        sound()
            .set(Field.KEY_TYPE, 3)
            .set(Field.KEY_HASH, 1)
            .set(Field.DIGEST, 1)
            .set(Field.KEY_LENGTH, 20));
    add("missing", Rule.VETO_SECTIONS, sound().remove("universe"));
    VETO.forEach(name -> add("no-" + name, Rule.VETO_SECTIONS, sound().remove(name)));
    add("veto-swapped", Rule.VETO_SECTIONS, sound().swap("veto_first", "veto_second"));
    add("veto-before-stash", Rule.VETO_SECTIONS, sound().swap("stash", "veto_first"));
    VETO.forEach(name -> add(name + "-length", Rule.SECTION_LENGTH, sound().grow(name, 4)));
    add("veto-of-0-units", Rule.SECTION_LENGTH, sound().grow("veto_first", 8));
    add("veto-first-of-1-unit", Rule.SECTION_LENGTH, sound().grow("veto_first", 16));
    add("veto-marks-too-few", Rule.SECTION_LENGTH, sound().grow("veto_first", 8 * 6));
    add("veto-only-mark", Rule.ONLY_MARK, sound().set("veto_marks", 0, 1, 0));
    add("veto-bases-first", Rule.BASES_ENDS, sound().set("veto_bases", 0, 8, 1));
    add("veto-bases-last", Rule.BASES_ENDS, sound().set("veto_bases", 1, 8, 1 << 20));
    add("veto-stash-falling", Rule.STASH_ORDER, sound().words("veto_stash", 2, 1));
    return files;
  }

  private Forgery sound() {
    return Forgery.of(file);
  }

  static Forgery withUniverse(Forgery filter) {
    return filter.insert(1, "universe", new byte[0]).words("universe", 1000);
  }

  private static Forgery withUniverse(byte[] filter) {
    return withUniverse(Forgery.of(filter));
  }

  private void add(String name, Rule rule, Forgery forgery) {
    files.add(new Malformed("universe-" + name.replace('_', '-'), rule, forgery.bytes()));
  }
}
