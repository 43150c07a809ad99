package io.mayhap.vectors.kit;

import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static io.mayhap.vectors.kit.KeyRecipes.UUID;
import static io.mayhap.vectors.kit.KeyRecipes.options;
import static io.mayhap.vectors.kit.KeyRecipes.utf8;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.plain.PlainDigest;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Query.Bytes;
import io.mayhap.vectors.plain.Query.Int;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The golden files that have added or excepted keys. */
final class OverrideRecipes {
  /**
   * They have one XXH3-64. Wagner's generalised birthday search over its four blocks found them.
   */
  static final List<String> COLLIDING =
      List.of(
          "collidingkeaaaaa-aaaaaaaaaaaaaaa-aaaaaaaaaaaaaaa-aaaaaaa.example",
          "collidingkehpjue-qvvffaaaaaaaaaa-fqufhaaaaaaaaaa-tjetaaa.example",
          "collidingkepybhg-bexffaaaaaaaaaa-qntveaaaaaaaaaa-xoaaeaa.example",
          "collidingkeywebf-dvbzgaaaaaaaaaa-ummfiaaaaaaaaaa-nvkxeaa.example",
          "collidingkeqptzi-yovvcaaaaaaaaaa-uxmwbaaaaaaaaaa-mumofaa.example");

  private OverrideRecipes() {}

  static List<GoldenRecipe> all() {
    List<GoldenRecipe> all = new ArrayList<>();
    for (Family family : Family.values()) {
      all.add(integers(family));
    }
    all.addAll(List.of(text(), folded(), bytes(), hex(), digest(), fences(), version1()));
    all.addAll(empty());
    all.addAll(colliding());
    return all;
  }

  static GoldenRecipe integers(Family family) {
    return new GoldenRecipe(
            "overrides-" + family,
            "Integers, with no false positive left in the sweep",
            u64(family))
        .counting(100)
        .integers(LongStream.of(0, -1, -2, Long.MIN_VALUE))
        .except(new Int(-1), new Int(-2))
        .except(
            LongStream.range(0, 2000).mapToObj(i -> new Int(Golden.FIRST_STRANGER + i)).toArray())
        .update(List.of(new Int(101), new Int(-3), new Int(-4)), List.of(new Int(0)))
        .update(List.of(new Int(-2), new Int(Long.MAX_VALUE)), List.of(new Int(-4)));
  }

  static GoldenRecipe text() {
    return new GoldenRecipe("overrides-text", "Text is spelled as prepared", options(KeyType.TEXT))
        .keys("apple", "banana", "cherry", "M\u00fcller", "", "x".repeat(300))
        .except(" banana\n", "never listed")
        .update(List.of("date", " Ko\u0308ln"), List.of("Mu\u0308ller", "", "x".repeat(300)))
        .present("\tdate\r\n", "K\u00f6ln", utf8("date"))
        .absent("banana", utf8("M\u00fcller"), " ", "Date");
  }

  private static GoldenRecipe folded() {
    return new GoldenRecipe(
            "overrides-text-folded",
            "Spellings are folded",
            options(KeyType.TEXT).withIgnoreCase(true))
        .keys("Apple", "Banana", "Stra\u00dfe")
        .except("BANANA", "STRASSE")
        .update(List.of("Date", "\u0141\u00f3d\u017a"), List.of())
        .present("dATE", "\u0141\u00d3D\u0179")
        .absent("banana", "stra\u00dfe");
  }

  private static GoldenRecipe bytes() {
    Query longKey = new Bytes("80".repeat(5000));
    return new GoldenRecipe(
            "overrides-bytes", "A spelling that spans two chunks", options(KeyType.BYTES))
        .keys(longKey, new Bytes("00"), new Bytes("0000"), "kept")
        .update(List.of("", new Bytes("ff00")), List.of(longKey, new Bytes("00")))
        .absent(" ", new Bytes("ff"));
  }

  private static GoldenRecipe hex() {
    return new GoldenRecipe("overrides-hex", "Spellings are raw keys", options(KeyType.HEX))
        .keys(UUID, "00".repeat(16))
        .except(new Bytes(UUID.replace("-", "")))
        .update(List.of("Ab".repeat(16)), List.of())
        .present(new Bytes("ab".repeat(16)))
        .absent(UUID)
        .errors("ab".repeat(15))
        .strangers(i -> new Query.Text("%032x".formatted(i + 1)));
  }

  /** Each of the two passwords that could be digests has one of its two keys excepted. */
  static GoldenRecipe digest() {
    String kept = "a".repeat(40);
    String keptAsDigest = "b".repeat(40);
    return new GoldenRecipe(
            "overrides-digest",
            "An exception applies to one of a query's keys",
            options(KeyType.HEX).withDigest(Digest.SHA1))
        .keys(sha1("password"), sha1("removed"), kept, sha1(kept), keptAsDigest, sha1(keptAsDigest))
        .except(kept)
        .update(List.of(sha1("added")), List.of(sha1("removed"), sha1(keptAsDigest)))
        .present("password", "added", utf8("added"), kept, keptAsDigest)
        .absent("removed", new Bytes(sha1("removed")), new Bytes(kept));
  }

  static GoldenRecipe fences() {
    Object[] keys = IntStream.range(0, 33).mapToObj(i -> "key" + "s".repeat(i)).toArray();
    return new GoldenRecipe(
            "overrides-fences", "33 exceptions, and so 3 fences", options(KeyType.TEXT))
        .keys(keys)
        .keys("kept")
        .except(keys);
  }

  private static GoldenRecipe version1() {
    return new GoldenRecipe(
            "overrides-from-version-1", "An update of version 1's gbf-r8", u64(Family.GBF))
        .startingFrom(Kit.golden(1).resolve("gbf-r8.mayhap"))
        .counting(500)
        .integers(LongStream.of(0, -1, Long.MIN_VALUE))
        .update(List.of(new Int(501)), List.of(new Int(-1)));
  }

  private static List<GoldenRecipe> empty() {
    String about = "No keys, and yet some are added";
    return List.of(
        new GoldenRecipe("overrides-empty", about, u64(Family.SLIDE))
            .update(List.of(new Int(0), new Int(7), new Int(Golden.FIRST_STRANGER + 5)), List.of()),
        new GoldenRecipe("overrides-empty-text", about, options(KeyType.TEXT))
            .update(List.of("apple", ""), List.of()),
        new GoldenRecipe(
                "overrides-empty-hex", about + ", which fix the length", options(KeyType.HEX))
            .update(List.of("00ff"), List.of())
            .errors("00", "00ff00")
            .strangers(i -> new Query.Text("%04x".formatted(i + 256))));
  }

  private static List<GoldenRecipe> colliding() {
    String about = "Five keys with one XXH3-64, of which three are ";
    List<String> three = COLLIDING.subList(0, 3);
    return List.of(
        new GoldenRecipe("overrides-colliding-excepted", about + "excepted", options(KeyType.TEXT))
            .keys(COLLIDING.toArray())
            .update(List.of(), three),
        new GoldenRecipe("overrides-colliding-added", about + "added", options(KeyType.BYTES))
            .keys("apple")
            .update(COLLIDING.subList(0, 4), List.of())
            .update(List.of(), COLLIDING.subList(3, 4))
            .absent(COLLIDING.get(3), COLLIDING.get(4)));
  }

  private static String sha1(String password) {
    return HexFormat.of().formatHex(PlainDigest.SHA1.of(password.getBytes(UTF_8)).orElseThrow());
  }
}
