package io.mayhap;

import static io.mayhap.testing.Filters.assertHolds;
import static io.mayhap.testing.Filters.assertNear;
import static io.mayhap.testing.Filters.assertRate;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.margin;
import static io.mayhap.testing.Filters.passes;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static io.mayhap.testing.Filters.withHashes;
import static io.mayhap.testing.Filters.wrap;
import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.mayhap.internal.build.Recipe;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RatesTest {
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GBF")
  void aSampleOfWidthsKeepTheirStatedRates(Family family) throws IOException {
    SplittableRandom random = new SplittableRandom(family.name().hashCode());
    assertWidthsHold(family, IntStream.concat(random.ints(3, 1, 14), random.ints(1, 17, 33)));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GBF")
  @Tag("slow")
  @Tag("once")
  void everyWidthKeepsItsStatedRate(Family family) throws IOException {
    assertWidthsHold(family, IntStream.rangeClosed(1, 32));
  }

  private static void assertWidthsHold(Family family, IntStream widths) throws IOException {
    for (int bits : widths.toArray()) {
      // Up to 16 bits, enough probes to tell a doubled rate; above, that nearly none pass.
      int probes = bits > 16 ? 200_000 : Math.max(200_000, 100 << bits);
      assertHolds(u64(family).withBits(bits), random(20_000, bits), probes);
      assertHolds(u64(family).withBits(bits), random(5, bits), Math.min(probes, 500_000));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "LINE, 0.9, 1",
    "LINE, 0.5, 1",
    "LINE, 0.01, 7",
    "LINE, 0.00390625, 8",
    "LINE, 0.0039, 9",
    "LINE, 2.4e-10, 32",
    "SLIDE, 0.01, 7",
    "RIBBON128, 0.001, 10",
    "GBF, 0.5, 8",
    "GBF, 0.0078, 8"
  })
  void aRatePicksTheFewestBitsThatKeepIt(Family family, double rate, int bits) throws IOException {
    FilterInfo info = wrap(bytes(u64(family).withFalsePositiveRate(rate), random(1000, 1))).info();
    assertThat(info.bits()).isEqualTo(bits);
    assertThat(info.falsePositiveRate()).isLessThanOrEqualTo(rate);
  }

  @Test
  void theRateOfHashedKeysCountsTheirCollisions() {
    FilterOptions text = FilterOptions.of(KeyType.TEXT);
    var keys = IntStream.range(0, 1024).mapToObj(Integer::toString).toList();
    try (FilterFile filter = FilterFile.build(text.withBits(32), b -> b.addAll(keys))) {
      assertThat(filter.info().falsePositiveRate()).isEqualTo(0x1p-32 + 0x1p-54);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> FilterFile.build(text.withFalsePositiveRate(0x1p-32), b -> b.addAll(keys)))
        .withMessageContainingAll("1024 keys", "no family can");
  }

  @ParameterizedTest
  @CsvSource({
    "LINE, 0x1p-8, 8",
    "LINE, 0x1p-16, 16",
    "RIBBON128, 0x1p-8, 8",
    "RIBBON64, 0x1p-4, 4"
  })
  void aTraceOfCollisionsCostsNoBitAndIsStillStated(Family family, double rate, int bits) {
    var keys = IntStream.range(0, 1024).mapToObj(Integer::toString).toList();
    FilterOptions text = FilterOptions.of(KeyType.TEXT).withFamily(family);
    try (var byRate = FilterFile.build(text.withFalsePositiveRate(rate), b -> b.addAll(keys));
        var byBits = FilterFile.build(text.withBits(bits), b -> b.addAll(keys))) {
      assertThat(byRate.info()).isEqualTo(byBits.info());
      assertThat(byRate.info().falsePositiveRate()).isEqualTo(rate + 0x1p-54);
    }
  }

  @ParameterizedTest
  @CsvSource({"40, 8, 8", "30, 20, 20", "31, 20, 21"})
  void moreThanATraceOfCollisionsCostsBits(int logOfKeys, int logOfOdds, int bits) {
    double rate = Math.scalb(1.0, -logOfOdds);
    Recipe recipe = FilterOptions.of(KeyType.TEXT).withFalsePositiveRate(rate).recipe();
    assertThat(recipe.firstBits(1L << logOfKeys)).isEqualTo(bits);
  }

  @Test
  void aRateOrWidthThatAFamilyLacksIsRefusedBeforeAnyKey() {
    OutputStream out = OutputStream.nullOutputStream();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FilterBuilder.to(out, u64(Family.GBF).withFalsePositiveRate(0.005)))
        .withMessageContaining("use the slide family");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FilterBuilder.to(out, u64(Family.GBF).withBits(16)))
        .withMessageContainingAll("only 8", "slide");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FilterBuilder.to(out, u64(Family.LINE).withFalsePositiveRate(1e-10)))
        .withMessageContaining("no family can");
  }

  /** A tenth of the hash space holds twice its share, so the solution there loses its rank. */
  private static long[] crowdedRibbonKeys() {
    LongStream crowd = Arrays.stream(random(1000, 2)).map(hash -> Long.divideUnsigned(hash, 10));
    return withHashes(
        Family.RIBBON64, LongStream.concat(Arrays.stream(random(10_000, 1)), crowd).toArray());
  }

  @Test
  @Tag("slow")
  @Tag("once")
  void ribbon64StatesTheRateOfEachFileAlsoInItsLongTail() throws IOException {
    FilterFile crowded = wrap(bytes(u64(Family.RIBBON64), crowdedRibbonKeys()));
    assertThat(crowded.info().falsePositiveRate()).isGreaterThan(0.05);
    assertRate(crowded, 2_000_000);
    double highest = 0;
    for (int seed = 0; seed < 60; seed++) {
      FilterFile filter = wrap(assertHolds(u64(Family.RIBBON64), random(20_000, seed), 300_000));
      highest = Math.max(highest, filter.info().falsePositiveRate());
    }
    assertThat(highest).as("some ordinary set is well above 2^-7").isGreaterThan(1.2 / 128);
  }

  @Test
  void ribbon64TakesMoreBitsWhenASolvedFilterMissesTheRate() throws IOException {
    long[] keys = random(300_000, 1);
    FilterOptions ribbon = u64(Family.RIBBON64);
    double rateAtSeven = wrap(bytes(ribbon.withBits(7), keys)).info().falsePositiveRate();
    assertThat(rateAtSeven).isGreaterThan(0x1p-7);
    assertThat(bytes(ribbon.withFalsePositiveRate(rateAtSeven), keys))
        .isEqualTo(bytes(ribbon.withBits(7), keys));
    assertThat(bytes(ribbon.withFalsePositiveRate(Math.nextDown(rateAtSeven)), keys))
        .isEqualTo(bytes(ribbon.withBits(8), keys));
  }

  @Test
  @Tag("slow")
  @Tag("once")
  void ribbon128StatesTheFewPercentMoreThatPassSomeTinyFilters() throws IOException {
    List<FilterFile> filters = new ArrayList<>();
    for (long key = 0; key < 200; key++) {
      filters.add(wrap(bytes(u64(Family.RIBBON128), new long[] {key})));
    }
    FilterFile worst = Collections.max(filters, comparingDouble(f -> f.info().falsePositiveRate()));
    int probes = 15_000_000;
    long passed = passes(worst, probes);
    assertNear(passed, probes * worst.info().falsePositiveRate(), worst);
    assertThat((double) passed).isGreaterThan(0x1p-7 * probes + margin(0x1p-7 * probes));
  }

  @Test
  void ribbon64RefusesARateThatItCannotKeep() {
    FilterOptions options = u64(Family.RIBBON64).withFalsePositiveRate(0.001);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bytes(options, crowdedRibbonKeys()))
        .withMessageContainingAll("ribbon64 family cannot keep", "use the slide family");
  }
}
