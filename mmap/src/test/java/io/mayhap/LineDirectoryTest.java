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
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Crafted groups that would overflow a directory entry if blocks were not given back. */
class LineDirectoryTest {
  private static final int BUCKET_BITS = 10;
  private static final int BUCKETS = 1 << BUCKET_BITS;
  private static final int GROUP = 256;
  private static final char STASHED = 0xffff;

  /** Fills the first group's buckets as told, and the others so that there are 1,024 in all. */
  private static CharBuffer directoryOf(int bits, long seed, IntUnaryOperator keysInBucket)
      throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    LongStream.Builder hashes = LongStream.builder();
    for (int bucket = 0, count = 0; count < BUCKETS * 60; bucket++) {
      int size = bucket < GROUP ? keysInBucket.applyAsInt(bucket) : 1;
      long number = bucket < GROUP ? bucket : random.nextInt(GROUP, BUCKETS);
      for (int i = 0; i < size; i++, count++) {
        hashes.add((number << -BUCKET_BITS) | (random.nextLong() >>> BUCKET_BITS));
      }
    }
    long[] keys = withHashes(LINE, hashes.build().toArray());
    byte[] file = bytes(u64(LINE).withBits(bits), keys);
    assertFindsAll(wrap(file), keys);
    CharBuffer directory =
        ByteBuffer.wrap(section(file, "directory")).order(LITTLE_ENDIAN).asCharBuffer();
    assertThat(directory.length()).isEqualTo(BUCKETS);
    return directory.slice(0, GROUP);
  }

  @Test
  void aHundredKeysInEachBucketTakeTwoBlocksEachAtMost() throws IOException {
    CharBuffer directory = directoryOf(8, 1, _ -> 100);
    assertThat(directory.chars().filter(entry -> entry == STASHED).count()).isLessThan(3);
    assertThat(directory.get(GROUP - 1) >> 7).isBetween(400, 510);
  }

  @Test
  void stashedBucketsLeaveNoBlocksBehind() throws IOException {
    CharBuffer directory = directoryOf(8, 2, bucket -> bucket < GROUP - 1 ? 200 : 100);
    assertThat(directory.slice(0, GROUP - 1).chars()).containsOnly((int) STASHED);
    assertThat((int) directory.get(GROUP - 1)).as("block 0, with a cut").isBetween(1, 127);
  }

  @Property(tries = 60, seed = "3")
  void bucketsOfAnySizesHold(@ForAll long seed, @ForAll @IntRange(min = 1, max = 32) int bits)
      throws IOException {
    SplittableRandom sizes = new SplittableRandom(seed);
    CharBuffer directory =
        directoryOf(bits, seed, _ -> sizes.nextBoolean() ? sizes.nextInt(170) : sizes.nextInt(3));
    assertThat(directory.chars()).anyMatch(entry -> entry != STASHED);
  }

  @Test
  void someOrdinarySetsReachTheStashAndHold() throws IOException {
    int reached = 0;
    for (int seed = 0; seed < 10; seed++) {
      byte[] file = assertHolds(u64(LINE), random(1_000_000, seed), 100_000);
      reached += section(file, "stash").length > 0 ? 1 : 0;
    }
    assertThat(reached).isPositive();
  }
}
