package io.mayhap.vectors.kit;

import static io.mayhap.internal.container.Mixer.unscatter;
import static io.mayhap.vectors.kit.KeyRecipes.options;
import static io.mayhap.vectors.plain.Spec.GUARD;
import static io.mayhap.vectors.plain.Spec.M2;

import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Query.Int;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The golden files that are exact within a universe. */
final class UniverseRecipes {
  /** The sweep's first half lies outside the universe, and its second within. */
  private static final long FIRST_OTHER = Golden.FIRST_STRANGER + 1000;

  private UniverseRecipes() {}

  static List<GoldenRecipe> all() {
    return List.of(
        integers("few", "One key in 50 is a member, so there is a veto", 40, 1960)
            .showing("second, group 0; veto second, group 0"),
        integers("large", "Both filters have a first system", 3100, 60_000)
            .showing("first, group 0; veto first, group 0", "first, group 0; veto second, group 0"),
        integers("half", "Half are members, so one filter of one bit does all", 1000, 1000),
        integers("none", "No members", 0, 1000),
        integers("all", "Every key is a member", 100, 0),
        integers("empty", "No keys at all", 0, 0),
        integers("updated", "Overrides apply to the joint answer", 40, 1960)
            .except(new Int(-1))
            .integers(LongStream.of(-1, -2))
            .update(List.of(new Int(FIRST_OTHER), new Int(-3)), List.of(new Int(-2))),
        crowded("stash", "The stash leaves out the keys that are no members", 1500, 4400, 0)
            .showing("stash"),
        crowded("veto-stash", "A veto with a stash", 1900, 7600, M2)
            .showing("second, group 0; veto stash"),
        written("text", FilterOptions.of(KeyType.TEXT).withIgnoreCase(true).withSeed(-1), "Key %d")
            .present(" kEY 1"),
        written("bytes", FilterOptions.of(KeyType.BYTES), " %d"),
        written("hex", FilterOptions.of(KeyType.HEX), "%08x"));
  }

  static GoldenRecipe integers(String name, String about, int members, int others) {
    return new GoldenRecipe("universe-" + name, about, FilterOptions.of(KeyType.U64))
        .counting(members)
        .among(LongStream.range(0, others).mapToObj(i -> new Int(FIRST_OTHER + i)));
  }

  /** All keys of the universe go to one bin of the filter that has this seed. */
  private static GoldenRecipe crowded(String name, String about, int members, int all, long seed) {
    return new GoldenRecipe("universe-" + name, about, FilterOptions.of(KeyType.U64))
        .integers(LongStream.range(0, members).map(i -> unscatter(i) - GUARD - seed))
        .among(LongStream.range(members, all).mapToObj(i -> new Int(unscatter(i) - GUARD - seed)));
  }

  private static GoldenRecipe written(String name, FilterOptions options, String pattern) {
    return new GoldenRecipe("universe-" + name, "A universe of " + name + " keys", options)
        .keys(IntStream.range(0, 10).mapToObj(pattern::formatted).toArray())
        .among(IntStream.range(10, 200).mapToObj(pattern::formatted))
        .strangers(i -> new Query.Text(pattern.formatted(200 + i)));
  }
}
