package io.mayhap.internal.jit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class StashIndexTest {
  private static boolean holds(long[] table, long hash) {
    int mask = table.length - 1;
    return table[(int) hash & mask] == hash
        || table[(int) (hash >>> StashIndex.SECOND_SLOT_SHIFT) & mask] == hash;
  }

  @Property(tries = 200, seed = "7")
  void itHoldsItsHashesAndNotWhatFillsItsFreeSlots(@ForAll @IntRange(max = 5000) int size) {
    long[] hashes = new SplittableRandom(size).longs(size).toArray();
    long[] table = StashIndex.of(hashes);
    assertThat(LongStream.of(hashes).filter(hash -> holds(table, hash))).hasSize(size);
    assertThat(LongStream.of(table).filter(hash -> holds(table, hash))).hasSize(size);
  }

  @Test
  void hashesThatShareBothSlotsGiveNoTable() {
    assertThat(StashIndex.of(new long[] {1L << 50, 2L << 50, 3L << 50})).isEmpty();
  }
}
