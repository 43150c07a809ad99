package io.mayhap.internal.family.gbf;

import static io.mayhap.internal.container.LittleEndian.U64;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ParityTest {
  @Test
  void itSumsTheSelectedUnknowns() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 2000; i++) {
      int offset = random.nextInt(100);
      MemorySegment bytes = MemorySegment.ofArray(new byte[offset + 64]);
      long row = i < 64 ? 1L << i : random.nextLong();
      int sum = 0;
      for (int unknown = 0; unknown < 64; unknown++) {
        int value = random.nextInt(256);
        sum ^= (int) ((row >>> unknown) & 1) * value;
        for (int bit = 0; bit < 8; bit++) {
          int word = (unknown - bit) & 7;
          long at = offset + 8L * word;
          bytes.set(U64, at, bytes.get(U64, at) | (((value >>> bit) & 1L) << (unknown - word)));
        }
      }
      assertThat(Gbf.parity(bytes, offset, row)).isEqualTo(sum);
    }
  }
}
