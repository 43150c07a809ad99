package io.mayhap;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.mayhap.internal.build.Budget;
import io.mayhap.internal.build.PairSort;
import io.mayhap.internal.build.Pipeline;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.build.SortedKeys;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.build.Values;
import io.mayhap.internal.container.SectionSpool;
import io.mayhap.internal.disk.Disk;
import io.mayhap.options.KeyType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The value beside the hash. */
class ValuesTest {
  @TempDir Path folder;

  @Test
  void pairsAreSortedByHashAndThenByValue() {
    Random random = new Random(1);
    for (int count : new int[] {0, 1, 32, 33, 1000, 40_000}) {
      for (long mask : new long[] {0, 0x8000000000000003L, 0xfff0, -1}) {
        var expected = new TreeSet<long[]>(Arrays::compareUnsigned);
        long[] words = new long[2 * count];
        for (int i = 0; i < words.length; i += 2) {
          words[i] = random.nextLong() & mask;
          words[i + 1] = random.nextInt(5000);
          expected.add(new long[] {words[i], words[i + 1]});
        }
        int left = PairSort.sortDistinct(words, words.length, new long[words.length]);
        assertArrayEquals(
            expected.stream().flatMapToLong(Arrays::stream).toArray(), Arrays.copyOf(words, left));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3000, 150_000})
  void aKeyPassesExactlyIfItsLeastFlipIsZero(int keys) throws IOException {
    byte[] bytes = flipped(keys, new Budget(64 << 20, 2));
    assertArrayEquals(bytes, flipped(keys, new Budget(1 << 16, 1)));
    try (FilterFile filter = FilterFile.wrap(MemorySegment.ofArray(bytes))) {
      for (long key = 0; key < keys; key++) {
        assertEquals(key % 3 == 0, filter.mayContain(key));
      }
    }
  }

  private byte[] flipped(int keys, Budget budget) throws IOException {
    Recipe recipe = FilterOptions.of(KeyType.U64).withBits(1).recipe();
    try (var pipeline = Pipeline.ofPairs(recipe, new SpillPool(budget, folder, new Disk()))) {
      for (long key = 0; key < keys; key++) {
        pipeline.add(key, 1);
        pipeline.add(key, key % 3 == 0 ? 0 : 1);
      }
      SortedKeys sorted = pipeline.sort((done, total) -> {});
      assertEquals(keys, sorted.count());
      var out = new ByteArrayOutputStream();
      sorted.solve(recipe, Values.FLIPS, (done, total) -> {}).writeTo(out, SectionSpool.onHeap());
      return out.toByteArray();
    }
  }
}
