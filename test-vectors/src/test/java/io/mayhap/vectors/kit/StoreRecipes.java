package io.mayhap.vectors.kit;

import static io.mayhap.options.Family.GBF;
import static io.mayhap.options.Family.LINE;
import static io.mayhap.options.Family.RIBBON128;
import static io.mayhap.options.Family.RIBBON64;
import static io.mayhap.options.Family.SLIDE;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static io.mayhap.vectors.kit.KeyRecipes.options;
import static io.mayhap.vectors.kit.KeyRecipes.utf8;
import static io.mayhap.vectors.kit.LayoutRecipes.ones;

import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.plain.Kinds;
import io.mayhap.vectors.plain.Query;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;

/** The golden stores. */
final class StoreRecipes {
  private StoreRecipes() {}

  static List<StoreRecipe> all() {
    return List.of(
        new StoreRecipe("store-empty", "No members"),
        new StoreRecipe("store-one", "One member, with a tail that ends near the body's end")
            .member("only", counting(u64(LINE).withBits(7), 40))
            .asking(new Query.Int(1), new Query.Int(0), "40"),
        families(),
        names(),
        text(),
        hex(),
        hosts(),
        mixed(),
        optionalSections());
  }

  private static StoreRecipe families() {
    return new StoreRecipe("store-families", "Members that differ in family, rate, seed and size")
        .member("slide", counting(u64(SLIDE), 100))
        .member("slide: first", counting(u64(SLIDE).withBits(5), 3001))
        .member("slide: seeded", counting(u64(SLIDE).withBits(16).withSeed(-1), 50))
        .member("line", counting(u64(LINE).withBits(19), 200))
        .member("gbf", counting(u64(GBF), 300))
        .member("ribbon64", counting(u64(RIBBON64).withBits(7), 400))
        .member("ribbon128", counting(u64(RIBBON128).withBits(13), 500))
        .member("empty", counting(u64(SLIDE), 0))
        .member("overrides", OverrideRecipes.integers(SLIDE))
        .member(
            "version 1",
            counting(u64(LINE), 500)
                .integers(LongStream.of(0, -1, Long.MIN_VALUE))
                .startingFrom(Kit.golden(1).resolve("line-r8.mayhap")))
        .asking(
            LongStream.of(0, 1, 51, 101, 301, 501, 3002, -1, -3).mapToObj(Query.Int::new).toArray())
        .asking(" 201\n", "x", utf8("1"));
  }

  private static StoreRecipe names() {
    StoreRecipe store = new StoreRecipe("store-names", "Names are bytes, and are in their order");
    List<String> names =
        List.of(
            "😀",
            "\uff5e",
            "a",
            "ab",
            "A",
            "a b",
            "\u00e9",
            "e\u0301",
            "../\"*\\",
            "\u0085",
            "n".repeat(255));
    for (String name : names) {
      store.member(name, counting(u64(SLIDE).withBits(16), names.indexOf(name) + 1));
    }
    return store.strangers("aa", "B", "n".repeat(254)).asking(new Query.Int(1), new Query.Int(6));
  }

  private static StoreRecipe text() {
    FilterOptions labelled = options(KeyType.TEXT).withLabel("source", "fruit.txt");
    return new StoreRecipe("store-text", "Members with labels and overrides")
        .member("fruit", new GoldenRecipe("", "", labelled).keys("apple", "banana", "K\u00f6ln"))
        .member("changed", OverrideRecipes.text())
        .member("fences", OverrideRecipes.fences())
        .member("only added", new GoldenRecipe("", "", labelled).update(List.of("date"), List.of()))
        .asking("apple", " banana", utf8("date"), "kept", "keys", "a\0", new Query.Int(1));
  }

  private static StoreRecipe hex() {
    LongFunction<Query> strangers = i -> new Query.Text("%04x".formatted(i + 256));
    return new StoreRecipe("store-hex", "A key length of 0 agrees with any")
        .member(
            "empty",
            new GoldenRecipe("", "", options(KeyType.HEX)).absent("00").strangers(strangers))
        .member(
            "two bytes",
            new GoldenRecipe("", "", options(KeyType.HEX)).keys("00ff").strangers(strangers))
        .asking("00FF", new Query.Bytes("00ff"), "00fe", "00");
  }

  private static StoreRecipe hosts() {
    return new StoreRecipe("store-hosts", "Members with different shapes, and each its own rules")
        .member("names", HostRecipes.names())
        .member("ranges", HostRecipes.ranges())
        .member("allowed", HostRecipes.allowed())
        .member("updated", HostRecipes.updated())
        .asking(
            "https://a.both.example/", "ann@ok.example", "a.new.test", "192.0.2.7", "192.0.2.10")
        .asking("198.51.100.64", "[2001:db8::1]:80", "b\u00fccher.example", "a.invalid", "127.1");
  }

  private static StoreRecipe mixed() {
    return new StoreRecipe("store-mixed", "Members whose key rules differ")
        .member("u64", counting(u64(SLIDE), 3))
        .member(
            "text", new GoldenRecipe("", "", options(KeyType.TEXT)).keys("Apple").absent("apple"))
        .member(
            "folded",
            new GoldenRecipe("", "", options(KeyType.TEXT).withIgnoreCase(true))
                .keys("Apple")
                .present("apple"))
        .member("bytes", new GoldenRecipe("", "", options(KeyType.BYTES)).keys(" Apple"))
        .member("digests", OverrideRecipes.digest())
        .member("hosts", new GoldenRecipe("", "", HostRecipes.HOSTS).keys("a.example"));
  }

  private static StoreRecipe optionalSections() {
    GoldenRecipe member =
        counting(u64(LINE).withBits(19), 40)
            .edited(
                file ->
                    Forgery.of(file)
                        .add(Kinds.name(32_768), ones(3))
                        .add(Kinds.name(32_768), ones(64))
                        .add(Kinds.name(65_535), ones(1025))
                        .bytes());
    return new StoreRecipe("store-optional-sections", "The store's labels, and sections to skip")
        .member("a", member)
        .member("b", counting(u64(RIBBON64), 20))
        .asking(new Query.Int(20), new Query.Int(21))
        .forged(
            store ->
                store
                    .replace("labels", MalformedContainers.latin1("a\0b\0"))
                    .add(Kinds.name(40_000), ones(9)));
  }

  private static GoldenRecipe counting(FilterOptions options, int count) {
    return new GoldenRecipe("", "", options).counting(count);
  }
}
