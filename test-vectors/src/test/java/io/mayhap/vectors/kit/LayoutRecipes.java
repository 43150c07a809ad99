package io.mayhap.vectors.kit;

import static io.mayhap.internal.container.Mixer.fold;
import static io.mayhap.internal.container.Mixer.unscatter;
import static io.mayhap.options.Family.GBF;
import static io.mayhap.options.Family.LINE;
import static io.mayhap.options.Family.RIBBON128;
import static io.mayhap.options.Family.RIBBON64;
import static io.mayhap.options.Family.SLIDE;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static io.mayhap.vectors.plain.Spec.GUARD;
import static io.mayhap.vectors.plain.Spec.mix;
import static io.mayhap.vectors.plain.Spec.scatter;

import io.mayhap.options.Family;
import io.mayhap.vectors.plain.Kinds;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Spec;
import io.mayhap.vectors.plain.Spec.Field;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** The golden files that show each family's layouts. Their keys are integers. */
final class LayoutRecipes {
  private static final int KEYS = 500;
  private static final int FEW_KEYS = 40;
  private static final int LARGEST_SMALL_SET = 3000;
  private static final int KEYS_FOR_A_HUNDRED_UNITS = 6336;
  private static final int SHARDED_RIBBON_KEYS = (1 << 20) + 1;
  private static final long SEED = 0xfedcba9876543210L;
  private static final long M1_INVERSE =
      BigInteger.valueOf(Spec.M1).modInverse(BigInteger.ONE.shiftLeft(64)).longValue();

  private LayoutRecipes() {}

  static List<GoldenRecipe> all() {
    List<GoldenRecipe> all = new ArrayList<>();
    for (Family family : Family.values()) {
      all.add(new GoldenRecipe(family + "-empty", "No keys", u64(family)).absent(new Query.Int(0)));
      all.add(new GoldenRecipe(family + "-one-key", "One key", u64(family)).counting(1));
      all.add(
          new GoldenRecipe(
                  family + "-seed", "A seed with its top bit set", u64(family).withSeed(SEED))
              .counting(KEYS));
    }
    all.addAll(rates(LINE, 1, 5, 7, 8, 9, 13, 16, 24, 31, 32));
    all.addAll(rates(GBF, 8));
    all.addAll(rates(RIBBON64, 1, 7, 8, 13, 32));
    all.addAll(rates(RIBBON128, 1, 7, 8, 13, 32));
    all.addAll(slide());
    all.addAll(line());
    all.addAll(gbf());
    all.addAll(ribbons());
    all.add(optionalSections());
    all.add(SignedRecipe.recipe());
    return all;
  }

  private static List<GoldenRecipe> rates(Family family, int... rates) {
    List<GoldenRecipe> recipes = new ArrayList<>();
    for (int r : rates) {
      recipes.add(
          new GoldenRecipe(family + "-r" + r, "Fingerprints of r = " + r, u64(family).withBits(r))
              .counting(KEYS)
              .integers(LongStream.of(0, -1, Long.MIN_VALUE)));
    }
    return recipes;
  }

  private static List<GoldenRecipe> slide() {
    List<GoldenRecipe> recipes = new ArrayList<>();
    for (int r : new int[] {1, 5, 7, 8, 13, 16, 24, 31, 32}) {
      String about = "Fingerprints of r = " + r + ", in both systems";
      recipes.add(
          new GoldenRecipe("slide-r" + r, about, u64(SLIDE).withBits(r))
              .counting(KEYS_FOR_A_HUNDRED_UNITS - 3)
              .integers(LongStream.of(0, -1, Long.MIN_VALUE))
              .showing("first, group 0", "second, group 0"));
    }
    recipes.add(
        new GoldenRecipe("slide-small", "The most keys that get no first system", u64(SLIDE))
            .counting(LARGEST_SMALL_SET)
            .showing("second, group 0"));
    recipes.add(
        new GoldenRecipe("slide-first", "The fewest keys that get a first system", u64(SLIDE))
            .counting(LARGEST_SMALL_SET + 1)
            .showing("first, group 0"));
    recipes.add(
        new GoldenRecipe("slide-groups", "Two groups", u64(SLIDE).withBits(2))
            .counting(100_000)
            .showing("first, group 0", "second, group 0", "first, group 1", "second, group 1"));
    recipes.add(
        new GoldenRecipe("slide-stash", "A group that bumps too many keys", u64(SLIDE))
            .counting(KEYS)
            .integers(LongStream.range(0, 4200).map(i -> unscatter(Long.MIN_VALUE + i) - GUARD))
            .showing("stash", "first, group 0"));
    recipes.add(
        new GoldenRecipe("slide-one-block", "A second system too short for a window", u64(SLIDE))
            .counting(FEW_KEYS)
            .edited(LayoutRecipes::leaveOneBlock)
            .showing("stash"));
    return recipes;
  }

  private static byte[] leaveOneBlock(byte[] file) {
    LongStream hashes = LongStream.rangeClosed(1, FEW_KEYS).map(key -> scatter(key + GUARD));
    return Forgery.of(file)
        .replace("second", new byte[64])
        .words("bases", 0, 1)
        .words("stash", rising(hashes))
        .bytes();
  }

  private static GoldenRecipe optionalSections() {
    String about = "Sections to skip: long, short, repeated and empty";
    return new GoldenRecipe("optional-sections", about, u64(LINE).withBits(19))
        .counting(FEW_KEYS)
        .edited(
            file ->
                Forgery.of(file)
                    .add(Kinds.name(32_768), ones(1024))
                    .add(Kinds.name(40_000), ones(3))
                    .add(Kinds.name(40_000), ones(1023))
                    .add(Kinds.name(65_535), ones(0))
                    .bytes());
  }

  static byte[] ones(int length) {
    byte[] bytes = new byte[length];
    Arrays.fill(bytes, (byte) -1);
    return bytes;
  }

  private static List<GoldenRecipe> line() {
    return List.of(
        new GoldenRecipe("line-cut", "Buckets that are cut between two blocks", u64(LINE))
            .counting(2000)
            .showing("0 on", "1 on, after a cut"),
        new GoldenRecipe(
                "line-late",
                "Keys in the last block, four past their bucket",
                u64(LINE).withBits(11))
            .integers(LongStream.range(0, 1200).map(LayoutRecipes::lateKey))
            .showing("1 on", "2 on", "3 on", "4 on, after a cut"),
        new GoldenRecipe("line-stash", "A crowded bucket in the stash, beside others", u64(LINE))
            .counting(KEYS)
            .integers(
                LongStream.rangeClosed(1, 100).map(i -> unscatter(Long.MIN_VALUE + i) - GUARD))
            .showing("stash", "0 on"));
  }

  /** The keys leave the first sixth of the hashes empty, and so fall behind in the rest. */
  private static long lateKey(long index) {
    return unscatter(~Math.unsignedMultiplyHigh(mix(index + 1), Long.divideUnsigned(-1, 6) * 5))
        - GUARD;
  }

  private static List<GoldenRecipe> gbf() {
    return List.of(
        new GoldenRecipe("gbf-shards", "Three shards", u64(GBF))
            .counting(33_000)
            .showing("shard 0, choice 0", "shard 1, choice 1", "shard 2, choice 0"),
        new GoldenRecipe(
                "gbf-stash", "Keys that all want one block, so that none is made", u64(GBF))
            .integers(LongStream.rangeClosed(1, 100).map(i -> unscatter(i * M1_INVERSE) - GUARD))
            .showing("stash"));
  }

  private static List<GoldenRecipe> ribbons() {
    String sharded = "The fewest keys that the writer divides into shards";
    return List.of(
        new GoldenRecipe("ribbon64-shards", sharded, u64(RIBBON64).withBits(1))
            .counting(SHARDED_RIBBON_KEYS)
            .showing("first shard", "inner shard", "inner shard, on a word", "last shard"),
        new GoldenRecipe("ribbon128-shards", sharded, u64(RIBBON128).withBits(1))
            .counting(SHARDED_RIBBON_KEYS)
            .showing("first shard", "inner shard, on a word, high half", "last shard"),
        new GoldenRecipe("ribbon128-retried", "Keys that defeat the first seed", u64(RIBBON128))
            .integers(LongStream.rangeClosed(1, 300).map(i -> unscatter(fold(mix(i) >>> 4)))),
        new GoldenRecipe("ribbon128-zero-hash", "A member whose h is 0", u64(RIBBON128))
            .counting(FEW_KEYS)
            .integers(LongStream.of(0))
            .showing("stash"),
        new GoldenRecipe(
                "ribbon128-zero-hash-absent", "The key whose h is 0 is absent", u64(RIBBON128))
            .counting(1)
            .absent(new Query.Int(0)),
        new GoldenRecipe("ribbon64-stash", "A shard with no blocks", u64(RIBBON64))
            .counting(FEW_KEYS)
            .edited(LayoutRecipes::stashTheOnlyShard)
            .showing("stash"),
        new GoldenRecipe("ribbon128-stash", "Two shards, the second with no blocks", u64(RIBBON128))
            .counting(FEW_KEYS)
            .edited(LayoutRecipes::stashASecondShard)
            .showing("stash", "first shard"));
  }

  private static byte[] stashTheOnlyShard(byte[] file) {
    return Forgery.of(file)
        .words("solution")
        .words("bases", 0, 0)
        .words("stash", rising(LongStream.rangeClosed(1, FEW_KEYS).map(Spec::scatter)))
        .bytes();
  }

  private static byte[] stashASecondShard(byte[] file) {
    long blocks = PlainFilter.eagerly(file).blocks();
    LongStream routes = LongStream.rangeClosed(1, FEW_KEYS).map(key -> scatter(key + GUARD));
    return Forgery.of(file)
        .set(Field.UNITS, 2)
        .grow("seeds", 8)
        .words("bases", 0, blocks, blocks)
        .words("stash", rising(routes.filter(route -> route < 0)))
        .bytes();
  }

  private static long[] rising(LongStream hashes) {
    return hashes.boxed().sorted(Long::compareUnsigned).mapToLong(hash -> hash).toArray();
  }
}
