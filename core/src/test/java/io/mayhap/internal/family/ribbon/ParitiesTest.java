package io.mayhap.internal.family.ribbon;

import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.internal.family.Part;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ParitiesTest {
  @Test
  void scalarAndVectorCodeGiveEachWordsParity() {
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 2000; round++) {
      long[] words = random.longs(16).toArray();
      long firstRow = round < 64 ? 1L << round : random.nextLong();
      long secondRow = round < 64 ? 0 : random.nextLong();
      long[] p = new long[8];
      Arrays.setAll(p, i -> (words[i] & firstRow) ^ (words[8 + i] & secondRow));
      int parities = 0;
      for (int i = 0; i < p.length; i++) {
        parities |= (Long.bitCount(p[i]) & 1) << i;
      }
      assertThat(RibbonKernel.paritiesOf(p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7]))
          .isEqualTo(parities);
      MemorySegment bytes = MemorySegment.ofArray(Part.words(words));
      assertThat(VectorParities.of(bytes, 0, firstRow, 64, secondRow)).isEqualTo(parities);
    }
  }
}
