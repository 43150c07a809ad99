package io.mayhap.vectors.kit;

import static io.mayhap.internal.container.Mixer.unscatter;
import static io.mayhap.options.Family.LINE;
import static io.mayhap.options.Family.SLIDE;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static io.mayhap.vectors.kit.KeyRecipes.options;
import static io.mayhap.vectors.plain.Spec.GUARD;

import io.mayhap.FilterOptions;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Query.Int;
import io.mayhap.vectors.plain.Spec;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The golden stores that have a roster. */
final class SharedRecipes {
  private static final FilterOptions U64 = u64(SLIDE);

  private SharedRecipes() {}

  static List<StoreRecipe> all() {
    String sha1 = "5baa61e4c9b93f3f0682250b6cf8331b7ee68fd8";
    return List.of(
        sets(),
        groups(),
        stash(),
        exceptions(),
        hosts(),
        parts(),
        oddLists(),
        wide(),
        new StoreRecipe("shared-one-name", "A roster that only a name with = needs")
            .member("day=1/a.parquet", counting(u64(LINE), 5))
            .naming(new Int(5), "day=1/a.parquet"),
        new StoreRecipe("shared-no-codes", "Only seat 0 has keys, so a code has 0 bits")
            .member("a", counting(U64, 20))
            .member("b", counting(U64, 0))
            .sharing("a", "b")
            .naming(new Int(20), "a"),
        new StoreRecipe("shared-no-keys", "Two members and no keys")
            .member("a", counting(U64, 0))
            .member("b", counting(U64, 0))
            .sharing("a", "b")
            .naming(new Int(1)),
        new StoreRecipe("shared-mixed", "Parts whose key rules differ")
            .member("a", counting(U64, 1))
            .member("b", counting(U64, 2))
            .member("c", member(FilterOptions.of(KeyType.TEXT)).keys("1"))
            .sharing("a", "b")
            .dropping("a"),
        written(
                "text",
                FilterOptions.of(KeyType.TEXT).withIgnoreCase(true).withLabel("a", "b"),
                "K\u00f6ln",
                "Bonn")
            .naming(" KO\u0308LN", "a", "b")
            .asking("a\0", new Int(1)),
        written("bytes", FilterOptions.of(KeyType.BYTES), " a", "")
            .naming(KeyRecipes.utf8(" a"), "a", "b"),
        written("hex", FilterOptions.of(KeyType.HEX), "00ff00", "abcdef")
            .naming("00FF00", "a", "b")
            .asking("00"),
        written("sha1", FilterOptions.of(KeyType.HEX).withDigest(Digest.SHA1), sha1, "1".repeat(40))
            .naming("password", "a", "b"));
  }

  /** Member a has one key, and b has that and another. */
  private static StoreRecipe written(
      String name, FilterOptions options, String both, String other) {
    LongFunction<Query> strangers = i -> new Query.Text("%06x".formatted(i));
    return new StoreRecipe("shared-" + name, "Two members with " + name + " keys")
        .member("a", member(options).keys(both).absent(other).strangers(strangers))
        .member("b", member(options).keys(both, other).strangers(strangers))
        .sharing("a", "b")
        .naming(other, "b");
  }

  /** Key k is in member i if it has bit i, so every set of five members is some key's. */
  static StoreRecipe sets() {
    StoreRecipe store = new StoreRecipe("shared-sets", "Every set of five members");
    String[] names = {"0", "1", "2", "3", "4"};
    for (String name : names) {
      store.member(
          name, member(U64).integers(LongStream.range(1, 32).filter(key -> has(key, name))));
    }
    LongStream.range(1, 32)
        .forEach(
            key ->
                store.naming(
                    new Int(key),
                    Stream.of(names).filter(name -> has(key, name)).toArray(String[]::new)));
    return store
        .sharing(names)
        .asking(LongStream.range(32, 48).mapToObj(Int::new).toArray())
        .asking("x");
  }

  private static boolean has(long key, String bit) {
    return (key >> Integer.parseInt(bit) & 1) != 0;
  }

  private static StoreRecipe groups() {
    FilterOptions options = U64.withBits(1).withSeed(7);
    return new StoreRecipe("shared-groups", "Two groups, each with both systems and its own list")
        .member(
            "a",
            counting(options, 70_000)
                .showing(
                    "first, group 0, listed",
                    "second, group 0, listed",
                    "first, group 1, listed",
                    "second, group 1, listed"))
        .member("b", counting(options, 3))
        .member("c", counting(options, 35_000))
        .sharing("a", "b", "c")
        .naming(new Int(3), "a", "b", "c")
        .naming(new Int(4), "a", "c")
        .naming(new Int(70_000), "a")
        .asking(LongStream.range(-40, 0).mapToObj(Int::new).toArray());
  }

  private static StoreRecipe stash() {
    return new StoreRecipe("shared-stash", "Stashed keys have their codes too")
        .member(
            "a",
            member(U64)
                .counting(100)
                .integers(LongStream.range(0, 2110).map(SharedRecipes::crowded))
                .showing("stash", "stash, listed", "first, group 0"))
        .member("b", member(U64).integers(LongStream.range(2100, 4200).map(SharedRecipes::crowded)))
        .sharing("a", "b")
        .naming(new Int(crowded(0)), "a")
        .naming(new Int(crowded(2100)), "a", "b")
        .naming(new Int(crowded(4199)), "b")
        .naming(new Int(crowded(4200)));
  }

  private static long crowded(long index) {
    return unscatter(Long.MIN_VALUE + index) - GUARD;
  }

  private static StoreRecipe exceptions() {
    FilterOptions text = FilterOptions.of(KeyType.TEXT);
    String kept = OverrideRecipes.COLLIDING.get(0);
    String gone = OverrideRecipes.COLLIDING.get(1);
    String other = OverrideRecipes.COLLIDING.get(2);
    return new StoreRecipe(
            "shared-exceptions",
            "An exception holds for all, and keys with one hash get the union of their members")
        .member("a", member(text).keys("apple", "banana", kept).except("apple", gone))
        .member("b", member(text).keys("apple", "cherry", other).except("apple", gone))
        .sharing("a", "b")
        .naming("apple")
        .naming("banana", "a")
        .naming(gone)
        .naming(kept, "a", "b");
  }

  static StoreRecipe hosts() {
    FilterOptions hosts = HostRecipes.HOSTS;
    return new StoreRecipe(
            "shared-hosts", "An allow rule acts on one member, and an exception on all")
        .member(
            "ads",
            member(hosts)
                .entries("*.example", "ads.ok.example", "192.0.2.0/24")
                .allowing("*.ok.example", "192.0.2.7")
                .except("*.exempt.example")
                .present("a.example", "ads.ok.example", "192.0.2.8")
                .absent("ok.example", "a.exempt.example", "192.0.2.7"))
        .member("dropped", member(hosts).entries("*.test", "a.example").allowing("b.example"))
        .member(
            "malware",
            member(hosts)
                .entries(
                    "*.ok.example",
                    "b.example",
                    "exempt.example",
                    "192.0.2.5-192.0.2.9",
                    "2001:db8::/33")
                .allowing("ads.ok.example")
                .present("a.ok.example", "192.0.2.7", "2001:db8::1")
                .absent("ads.ok.example", "a.example", "exempt.example", "192.0.2.4"))
        .sharing("ads", "dropped", "malware")
        .dropping("dropped")
        .naming("https://a.example/", "ads")
        .naming("ann@b.example", "ads", "malware")
        .naming("a.ok.example", "malware")
        .naming("ads.ok.example", "ads")
        .naming("exempt.example")
        .naming("a.test")
        .naming("192.0.2.4", "ads")
        .naming("192.0.2.7", "malware")
        .naming("192.0.2.9", "ads", "malware")
        .naming("[2001:db8:7fff::1]:80", "malware")
        .naming("2001:db8:8000::")
        .asking("b\u00fccher.example", "127.1");
  }

  static StoreRecipe parts() {
    FilterOptions rare = U64.withBits(16);
    return new StoreRecipe(
            "shared-parts", "Shared and ordinary parts whose names interleave, with vacant seats")
        .member("day=1/a", counting(rare, 1))
        .member("day=1/b", counting(rare, 2).integers(LongStream.of(-7)))
        .member("\u00e9", counting(rare, 3))
        .sharing("day=1/a", "day=1/b", "\u00e9")
        .member("a", counting(rare, 4))
        .member("day=2/a", counting(rare, 5))
        .sharing("a", "day=2/a")
        .member("day=1/line", counting(u64(LINE), 6).update(List.of(new Int(-1)), List.of()))
        .member("exact", UniverseRecipes.integers("", "", 7, 300))
        .dropping("day=1/b", "a")
        .naming(new Int(1), "day=1/a", "day=1/line", "day=2/a", "exact", "\u00e9")
        .naming(new Int(4), "day=1/line", "day=2/a", "exact")
        .asking(new Int(-7), new Int(-1), new Int(Golden.FIRST_STRANGER + 1000));
  }

  private static StoreRecipe oddLists() {
    return new StoreRecipe(
            "shared-odd-lists",
            "Codes past the list, and lists that repeat, fall, exceed the seats or have no end")
        .member("a", member(U64).integers(LongStream.of(1, 3, 5, 9)))
        .member("b", member(U64).integers(LongStream.of(4, 5, 7)))
        .member("c", member(U64).integers(LongStream.of(2, 3, 6, 8, 10)))
        .sharing("a", "b", "c")
        .reworked(SharedRecipes::withOddLists)
        .naming(new Int(3), "a", "c")
        .naming(new Int(4), "b")
        .naming(new Int(5), "a", "b")
        .naming(new Int(6), "c")
        .naming(new Int(7), "b")
        .naming(new Int(8), "c")
        .naming(new Int(9), "a")
        .naming(new Int(10), "c");
  }

  /** Puts the keys from 1 to 10 in the stash, where each can have any code. */
  private static byte[] withOddLists(byte[] store) {
    long[] codes = {0, 2, 3, 5, 7, 9, 10, 11, -1, Long.MIN_VALUE};
    List<Integer> order =
        IntStream.range(0, codes.length)
            .boxed()
            .sorted(Comparator.comparing(i -> Spec.scatter(i + 1 + GUARD), Long::compareUnsigned))
            .toList();
    Forgery part =
        Forgery.ofPart(store, 0)
            .words("second")
            .words("bases", 0, 0)
            .words("stash", order.stream().mapToLong(i -> Spec.scatter(i + 1 + GUARD)).toArray())
            .words("starts", 0, 3)
            .packed("codes", 3, 0b00_1, 0b10_0, 0b01_1, 0b01_1, 0b11_1, 0b01_0, 0b10_1, 0b01_1)
            .words("stashed", order.stream().mapToLong(i -> codes[i]).toArray());
    return new StoreForgery().part(part, "a", "b", "c").bytes();
  }

  private static StoreRecipe wide() {
    return new StoreRecipe(
            "shared-wide",
            "Codes of 32 bits, and parts and seats that are not in the order of their names")
        .member("a", counting(U64, 3))
        .member("b", member(U64).integers(LongStream.of(5, 6)))
        .member("c", member(U64).integers(LongStream.of(3, 4)))
        .sharing("b", "c")
        .reworked(SharedRecipes::widenedAndSwapped)
        .naming(new Int(3), "a", "c")
        .naming(new Int(5), "b");
  }

  /** Every unknown has its low bit flipped, and with it the XOR of any five. */
  private static byte[] widenedAndSwapped(byte[] store) {
    Forgery part = Forgery.ofPart(store, 1);
    BitSet narrow = BitSet.valueOf(part.content("codes"));
    long[] unknowns =
        IntStream.range(0, 64 * (int) part.get("bases", 1, 8))
            .mapToLong(i -> narrow.get(i) ? 0xfffffffeL : 0xffffffffL)
            .toArray();
    part.set("widths", 0, 1, 32)
        .words("starts", 0, 4L * unknowns.length)
        .packed("codes", 32, unknowns);
    return new StoreForgery().part(part, "c", "b").part(Forgery.ofPart(store, 0), "a").bytes();
  }

  private static GoldenRecipe member(FilterOptions options) {
    return new GoldenRecipe("", "", options);
  }

  private static GoldenRecipe counting(FilterOptions options, int count) {
    return member(options).counting(count);
  }
}
