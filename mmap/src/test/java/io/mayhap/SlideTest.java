package io.mayhap;

import static io.mayhap.options.Family.SLIDE;
import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.publish;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.section;
import static io.mayhap.testing.Filters.u64;
import static io.mayhap.testing.Filters.withHashes;
import static io.mayhap.testing.Filters.wrap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is particular to {@code slide}. The tests of every family cover the rest. */
class SlideTest {
  @ParameterizedTest
  @CsvSource({"100, 320", "1000, 1400"})
  void aSmallSetMakesASmallFile(int keys, int mostBytes) {
    for (int seed = 0; seed < 20; seed++) {
      assertThat(bytes(u64(SLIDE), random(keys, seed)).length).isLessThanOrEqualTo(mostBytes);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 6, 7, 8, 9, 32})
  void aLargeSetComesWithinAFewPercentOfTheBoundWithNoStash(int bits) throws IOException {
    byte[] file = bytes(u64(SLIDE).withBits(bits), random(500_000, bits));
    assertThat(wrap(file).info().bitsPerKey()).isLessThanOrEqualTo(bits == 8 ? 8.25 : 1.032 * bits);
    assertThat(section(file, "stash")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2000, false", "6000, true", "140000, true"})
  void aCrowdedGroupGoesToTheStashAndTheOthersStillHold(
      int crowd, boolean isStashed, @TempDir Path folder) throws IOException {
    // Their hashes lie in the middle group of three or more.
    long[] crowded =
        withHashes(SLIDE, LongStream.range(0, crowd).map(i -> (1L << 63) + 2 * i).toArray());
    long[] keys =
        LongStream.concat(LongStream.of(crowded), LongStream.of(random(190_000, 1))).toArray();
    Path path = publish(folder.resolve("filter"), u64(SLIDE), keys);
    assertThat(section(Files.readAllBytes(path), "stash").length > 0).isEqualTo(isStashed);
    try (FilterFile eager = FilterFile.open(path);
        FilterFile lazy = FilterFile.openLazily(path)) {
      assertFindsAll(eager, keys);
      assertFindsAll(lazy, keys);
    }
  }

  @Test
  void aGroupThatBumpedNoKeySaysNoWhereItsMarkSendsAQuery() throws IOException {
    // The second group has one block of bins, all bumped. The keys are kept out of it.
    long bins = 1025 * 64;
    long binWidth = Long.divideUnsigned(-1, bins) + 1;
    long[] hashes =
        LongStream.of(random(70_000, 1))
            .filter(hash -> Math.unsignedMultiplyHigh(hash, bins) < 1024 * 64)
            .limit(64_900)
            .toArray();
    FilterFile filter = wrap(bytes(u64(SLIDE), withHashes(SLIDE, hashes)));
    assertThat(filter.layout().facts())
        .containsEntry("windows", "1025")
        .containsEntry("stashed keys", "0");
    assertFindsAll(filter, withHashes(SLIDE, hashes));
    long[] absent =
        withHashes(SLIDE, LongStream.range(1, 10_000).map(i -> -i * (binWidth / 200)).toArray());
    assertThat(LongStream.of(absent).filter(filter.asLongPredicate())).isEmpty();
  }
}
