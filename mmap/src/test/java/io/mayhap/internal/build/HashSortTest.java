package io.mayhap.internal.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class HashSortTest {
  @Property(tries = 300, seed = "5")
  void hashesThatDifferInAnyBitsComeOutDistinctAndInUnsignedOrder(
      @ForAll long seed,
      @ForAll @IntRange(max = 17) int sizeBits,
      @ForAll @IntRange(max = 5) int sparseness) {
    SplittableRandom random = new SplittableRandom(seed);
    long mask = random.longs(sparseness).reduce(-1, (a, b) -> a & b);
    long[] hashes = random.longs(random.nextInt(2 << sizeBits)).map(h -> h & mask).toArray();
    long[] expected =
        Arrays.stream(hashes)
            .map(h -> h + Long.MIN_VALUE)
            .sorted()
            .distinct()
            .map(h -> h - Long.MIN_VALUE)
            .toArray();
    int count = HashSort.sortDistinct(hashes, hashes.length, new long[hashes.length]);
    assertThat(Arrays.copyOf(hashes, count)).isEqualTo(expected);
  }
}
