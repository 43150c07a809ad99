package io.mayhap.family.gbf;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParityTest {
  private static void assertGivesTheDefinition(Parity parity) {
    SplittableRandom random = new SplittableRandom(1);
    byte[] bytes = new byte[200];
    for (int i = 0; i < 2000; i++) {
      random.nextBytes(bytes);
      int offset = random.nextInt(bytes.length - 63);
      long row = i < 64 ? 1L << i : random.nextLong();
      int sum = 0;
      for (int at = 0; at < 64; at++) {
        sum ^= (int) ((row >>> (at % 8 * 8 + at / 8)) & 1) * (bytes[offset + at] & 0xff);
      }
      assertThat(parity.of(MemorySegment.ofArray(bytes), offset, row)).isEqualTo(sum);
    }
  }

  @Test
  void theScalarKernelSumsTheSelectedUnknowns() {
    assertGivesTheDefinition(new ScalarParity());
  }

  @ParameterizedTest
  @ValueSource(ints = {128, 256, 512})
  void theVectorKernelSumsThemAtEveryWidth(int bits) {
    assertGivesTheDefinition(
        (file, offset, row) -> VectorParity.of(VectorParity.species(bits), file, offset, row));
  }

  @Test
  void theVectorKernelIsChosenWhereItsModuleIsPresent() {
    assertThat(Parity.BEST).isInstanceOf(VectorParity.class);
    assertGivesTheDefinition(Parity.BEST);
  }
}
