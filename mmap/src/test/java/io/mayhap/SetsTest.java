package io.mayhap;

import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.assertHolds;
import static io.mayhap.testing.Filters.assertNear;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.margin;
import static io.mayhap.testing.Filters.passes;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static io.mayhap.testing.Filters.withHashes;
import static io.mayhap.testing.Filters.wrap;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Sets that have broken other filters. */
class SetsTest {
  @ParameterizedTest
  @EnumSource
  void tinySetsHoldAndTheEmptyOneAlwaysSaysNo(Family family) throws IOException {
    for (int size = 0; size <= 3; size++) {
      assertHolds(u64(family), random(size, size), 300_000);
    }
    assertThat(wrap(bytes(u64(family), new long[0])).info().falsePositiveRate()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aSampleOfSmallSizesHolds(Family family) throws IOException {
    assertSizesHold(family, new SplittableRandom(family.name().hashCode()).ints(100, 0, 2001));
  }

  @ParameterizedTest
  @EnumSource
  @Tag("slow")
  @Tag("once")
  void everySmallSizeHolds(Family family) throws IOException {
    assertSizesHold(
        family,
        IntStream.concat(IntStream.rangeClosed(0, 2000), IntStream.rangeClosed(11_400, 11_600)));
  }

  private static void assertSizesHold(Family family, IntStream sizes) throws IOException {
    int probes = 2000;
    long passed = 0;
    double expected = 0;
    for (int size : sizes.distinct().toArray()) {
      FilterFile filter = wrap(assertHolds(u64(family), random(size, size), probes));
      passed += passes(filter, probes);
      expected += probes * filter.info().falsePositiveRate();
    }
    assertNear(passed, expected, "all sizes together");
  }

  @ParameterizedTest
  @CsvSource({
    "LINE, 61824",
    "LINE, 123648",
    "SLIDE, 3000",
    "SLIDE, 64880",
    "SLIDE, 129761",
    "GBF, 16000",
    "GBF, 32000",
    "RIBBON64, 1048576",
    "RIBBON64, 1081344",
    "RIBBON128, 1048576",
    "RIBBON128, 1081344"
  })
  void sizesAroundAStepOfTheLayoutHold(Family family, int step) throws IOException {
    for (int size = step - 1; size <= step + 1; size++) {
      assertHolds(u64(family), random(size, size), 200_000);
    }
  }

  @ParameterizedTest
  @CsvSource({"LINE, 8.68, 0.00390625", "SLIDE, 8.25, 0.00390625", "GBF, 8.52, 0.0078"})
  @Tag("slow")
  @Tag("once")
  void aMillionKeysAndMoreTakeThePromisedSpace(Family family, double bitsPerKey, double rate)
      throws IOException {
    for (int size : new int[] {1_000_000, (1 << 20) - 1, (1 << 20) + 1, (1 << 21) + 1}) {
      FilterInfo info = wrap(bytes(u64(family), random(size, size))).info();
      assertThat(info.bitsPerKey()).isLessThanOrEqualTo(bitsPerKey);
      assertThat(info.falsePositiveRate()).isLessThanOrEqualTo(rate);
    }
  }

  @ParameterizedTest
  @EnumSource
  void duplicatesChangeNothing(Family family) {
    long[] keys = random(20_000, 1);
    byte[] distinct = bytes(u64(family), keys);
    for (int repeated : new int[] {1, keys.length}) {
      long[] more =
          LongStream.concat(Arrays.stream(keys), Arrays.stream(keys, 0, repeated)).toArray();
      assertThat(bytes(u64(family), more)).isEqualTo(distinct);
    }
    long[] same = new long[10_000_000];
    Arrays.fill(same, 7);
    assertThat(bytes(u64(family), same)).isEqualTo(bytes(u64(family), new long[] {7}));
  }

  @ParameterizedTest
  @EnumSource
  void regularIntegersHoldAgainstTheirLikes(Family family) throws IOException {
    int size = 200_000;
    for (LongUnaryOperator shape :
        List.<LongUnaryOperator>of(i -> i, i -> i << 32, Long::reverseBytes)) {
      long[] keys = LongStream.range(0, size).map(shape).toArray();
      FilterFile filter = wrap(assertHolds(u64(family), keys, size));
      long passed = LongStream.range(size, 4L * size).map(shape).filter(filter::mayContain).count();
      assertNear(passed, 3 * size * filter.info().falsePositiveRate(), filter);
    }
  }

  @ParameterizedTest
  @EnumSource
  void stringsWithALongCommonPrefixHold(Family family) {
    String prefix = "https://example.org/" + "a".repeat(300);
    List<String> keys = IntStream.range(0, 30_000).mapToObj(i -> prefix + i).toList();
    FilterOptions options = FilterOptions.of(KeyType.TEXT).withFamily(family);
    try (FilterFile filter = FilterFile.build(options, builder -> builder.addAll(keys))) {
      assertThat(keys).allMatch(filter.asPredicate());
      long passed = IntStream.range(-100_000, 0).filter(i -> filter.mayContain(prefix + i)).count();
      assertNear(passed, 100_000 * filter.info().falsePositiveRate(), filter);
    }
  }

  /** {@code ribbon64} must hash as its reference does, where 0 is special. */
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "RIBBON64")
  @Tag("slow")
  @Tag("once")
  void zeroAndMinusOnePassNoMoreOftenThanOtherKeys(Family family) throws IOException {
    int sets = 3000;
    int[] passed = new int[2];
    double expected = 0;
    for (int set = 0; set < sets; set++) {
      FilterFile filter = wrap(bytes(u64(family), random(1 + set % 100, set)));
      passed[0] += filter.mayContain(0) ? 1 : 0;
      passed[1] += filter.mayContain(-1) ? 1 : 0;
      expected += filter.info().falsePositiveRate();
    }
    assertThat((double) Math.max(passed[0], passed[1])).isLessThan(expected + margin(expected));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GBF")
  @Tag("slow")
  @Tag("once")
  void tenKeysKeepARateOfOneInTenMillion(Family family) throws IOException {
    byte[] file = assertHolds(u64(family).withFalsePositiveRate(1e-7), random(10, 10), 20_000_000);
    assertThat(wrap(file).info().falsePositiveRate()).isLessThanOrEqualTo(1e-7);
  }

  @ParameterizedTest
  @EnumSource
  void keysCraftedIntoOnePlaceHold(Family family) throws IOException {
    assertCraftedKeysHold(family, 200, 30_000);
  }

  @ParameterizedTest
  @EnumSource
  @Tag("slow")
  @Tag("once")
  void soDoMoreThanOneRangeTakes(Family family) throws IOException {
    assertCraftedKeysHold(family, 1_100_000);
  }

  private static void assertCraftedKeysHold(Family family, int... sizes) throws IOException {
    for (int size : sizes) {
      for (int shift : new int[] {0, 20, 40}) {
        long[] hashes = LongStream.range(0, size).map(i -> (5L << 60) + (i << shift)).toArray();
        long[] keys = withHashes(family, hashes);
        FilterFile filter = wrap(bytes(u64(family), keys));
        assertFindsAll(filter, keys);
        assertThat(filter.info().fileBytes()).isLessThan(1000 + 10L * size);
        // A stash is exact, so fewer may pass than is stated.
        double expected = 50_000 * filter.info().falsePositiveRate();
        assertThat((double) passes(filter, 50_000)).isLessThan(expected + margin(expected));
      }
    }
  }
}
