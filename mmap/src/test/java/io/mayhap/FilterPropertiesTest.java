package io.mayhap;

import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static io.mayhap.testing.Filters.wrap;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class FilterPropertiesTest {
  @Provide
  Arbitrary<FilterOptions> options() {
    return Combinators.combine(
            Arbitraries.of(Family.class),
            Arbitraries.integers().between(1, 32),
            Arbitraries.longs())
        .as(
            (family, bits, seed) ->
                u64(family).withBits(family == Family.GBF ? 8 : bits).withSeed(seed));
  }

  @Property(tries = 500, seed = "1")
  void noIntegerIsMissed(@ForAll("options") FilterOptions options, @ForAll long[] keys)
      throws IOException {
    FilterFile filter = wrap(bytes(options, keys));
    assertFindsAll(filter, keys);
    assertThat(filter.info().keys()).isEqualTo(Arrays.stream(keys).distinct().count());
  }

  @Property(tries = 100, seed = "2")
  void noByteKeyIsMissedInAnyForm(@ForAll Family family, @ForAll List<byte[]> keys) {
    FilterOptions options = FilterOptions.of(KeyType.BYTES).withFamily(family).withSeed(9);
    try (FilterFile filter = FilterFile.build(options, builder -> keys.forEach(builder::add))) {
      boolean[] answers = new boolean[keys.size()];
      filter.mayContain(keys.toArray(byte[][]::new), answers);
      for (int i = 0; i < answers.length; i++) {
        assertThat(answers[i]).isTrue();
        assertThat(filter.mayContain(keys.get(i))).isTrue();
        assertThat(filter.mayContain(MemorySegment.ofArray(keys.get(i)))).isTrue();
      }
    }
  }

  @Property(tries = 40, seed = "3")
  void orderAndThreadsDoNotChangeAByte(
      @ForAll("options") FilterOptions options,
      @ForAll @IntRange(min = 1, max = 300) int thousands,
      @ForAll @IntRange(min = 2, max = 7) int threads) {
    long[] keys = random(thousands * 1000, thousands);
    long[] sorted = Arrays.stream(keys).sorted().toArray();
    try (FilterFile parallel =
        FilterFile.build(
            options.withThreads(threads), b -> b.addAll(Arrays.stream(sorted).parallel()))) {
      assertThat(parallel.bytes().toArray(JAVA_BYTE))
          .isEqualTo(bytes(options.withThreads(1), keys));
    }
  }
}
