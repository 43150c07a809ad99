package io.mayhap;

import static io.mayhap.options.Family.LINE;
import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.assertHolds;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.section;
import static io.mayhap.testing.Filters.u64;
import static io.mayhap.testing.Filters.withHashes;
import static io.mayhap.testing.Filters.wrap;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.internal.filter.Schemes;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Crowded buckets push keys into later blocks, as far as an entry or their group can reach. */
class LineDirectoryTest {
  private static final int GROUP = 1024;
  private static final int KEYS = 80_000;
  private static final int CRAFTED = 128;
  private static final int STASHED = 0xff;

  private static int buckets(int bits) {
    return (int) Schemes.of(LINE).plan(KEYS, bits, 0).units();
  }

  /**
   * Fills some buckets as told, and returns their entries. The other keys come after an empty
   * stretch, which keeps them from pushing these.
   */
  private static int[] entries(int bits, long seed, int first, IntUnaryOperator keysInBucket)
      throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    int buckets = buckets(bits);
    long width = Long.divideUnsigned(-1, buckets);
    LongStream.Builder hashes = LongStream.builder();
    for (int i = 0, count = 0; count < KEYS; i++) {
      int size = i < CRAFTED ? keysInBucket.applyAsInt(i) : 1;
      int bucket = (first + (i < CRAFTED ? i : random.nextInt(CRAFTED, buckets - 10))) % buckets;
      for (int key = 0; key < size; key++, count++) {
        hashes.add(bucket * width + random.nextLong(buckets, width));
      }
    }
    long[] keys = withHashes(LINE, hashes.build().toArray());
    byte[] file = bytes(u64(LINE).withBits(bits), keys);
    assertFindsAll(wrap(file), keys);
    byte[] directory = section(file, "directory");
    assertThat(directory).hasSize(buckets);
    return IntStream.range(first, first + CRAFTED).map(i -> directory[i] & 0xff).toArray();
  }

  @Test
  void bucketsRunLateAsFarAsAnEntryReachesAndThenOneIsStashed() throws IOException {
    int[] entries = entries(8, 1, 0, unused -> 70);
    assertThat(Arrays.stream(entries).filter(entry -> entry != STASHED).max().orElseThrow())
        .isGreaterThan(240);
    assertThat(Arrays.stream(entries).filter(entry -> entry == STASHED)).hasSizeBetween(10, 35);
  }

  @Test
  void stashedBucketsLeaveNoBlocksBehind() throws IOException {
    int[] entries = entries(8, 2, 0, bucket -> bucket < CRAFTED - 1 ? 200 : 100);
    assertThat(Arrays.copyOf(entries, CRAFTED - 1)).containsOnly(STASHED);
    assertThat(entries[CRAFTED - 1]).as("its own block, with a cut").isBetween(1, 63);
  }

  @Test
  void aGroupKeepsOutOfTheNextOnesBlocks() throws IOException {
    int[] entries = entries(8, 3, GROUP - CRAFTED / 2, unused -> 70);
    assertThat(entries[CRAFTED / 2 - 1]).matches(entry -> entry <= 128 || entry == STASHED);
    assertThat(entries[CRAFTED / 2]).isBetween(128, 191);
  }

  @Property(tries = 90, seed = "3")
  void bucketsOfAnySizesHoldAtTheStartAtAGroupsEndAndAtTheEnd(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 32) int bits) throws IOException {
    SplittableRandom sizes = new SplittableRandom(seed);
    int first = new int[] {0, GROUP - CRAFTED / 2, buckets(bits) - CRAFTED}[sizes.nextInt(3)];
    int most = sizes.nextInt(100, 260);
    int[] entries =
        entries(bits, seed, first, unused -> sizes.nextInt(sizes.nextInt(4) > 0 ? most : 3));
    assertThat(Arrays.stream(entries)).anyMatch(entry -> entry != STASHED);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 8, 32})
  void anOrdinarySetPutsFewKeysInTheStash(int bits) throws IOException {
    byte[] file = assertHolds(u64(LINE).withBits(bits), random(2_000_000, bits), 100_000);
    assertThat(section(file, "stash").length / Long.BYTES).isBetween(1, 2000);
  }

  /** A weaker mixer leaves such keys bunched, which shows in the stash. */
  @Test
  void regularKeysTakeNoMoreRoomThanRandomOnes() {
    List<LongUnaryOperator> patterns =
        List.of(
            i -> i,
            i -> i * 5,
            i -> i * 1_000_000,
            i -> i * ((1L << 23) - 1),
            i -> i << 32,
            i -> i << 44,
            i -> ((i >>> 9) << 32) | (i & 511),
            Long::reverseBytes,
            i -> Double.doubleToLongBits((double) i));
    for (LongUnaryOperator pattern : patterns) {
      long[] keys = LongStream.range(0, 1_000_000).map(pattern).toArray();
      assertThat(8.0 * bytes(u64(LINE), keys).length / keys.length).isLessThanOrEqualTo(8.68);
    }
  }
}
