package io.mayhap.family.gbf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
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
  void theVectorKernelSumsThemAtEveryWidth(int bits) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process child =
        new ProcessBuilder(
                java,
                "--add-modules=jdk.incubator.vector",
                "-D" + VectorParity.WIDTH_PROPERTY + "=" + bits,
                "-cp",
                System.getProperty("java.class.path"),
                ParityTest.class.getName())
            .redirectErrorStream(true)
            .start();
    assertThat(child.inputReader(UTF_8).readAllLines()).endsWith("agrees");
  }

  /** The width is a constant, so each needs a JVM of its own. */
  static void main() {
    assertGivesTheDefinition(new VectorParity());
    System.out.println("agrees");
  }

  @Test
  void theVectorKernelIsChosenWhereItsModuleIsPresent() {
    assertThat(Parity.BEST).isInstanceOf(VectorParity.class);
    assertGivesTheDefinition(Parity.BEST);
  }
}
