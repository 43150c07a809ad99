package io.mayhap;

import static io.mayhap.testing.Filters.publish;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static io.mayhap.testing.Filters.withHashes;
import static io.mayhap.testing.Filters.wrap;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.internal.family.Scheme;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.options.Family;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Single, batch and lazy queries take paths of their own, and so do widths and heap memory. */
class WaysToAskTest {
  /** Neighbouring hashes, too many for a block. Those with odd numbers are left out. */
  private static final int CROWD = 400;

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void theyAgreeAtASampleOfWidths(Family family) throws IOException {
    Scheme.BitRange range = Schemes.of(family).bits();
    var random = new SplittableRandom(family.name().hashCode());
    for (int bits : random.ints(3, range.min(), range.max() + 1).distinct().toArray()) {
      assertAgree(family, bits, 3000 + bits % 2 * 2000);
    }
  }

  @ParameterizedTest
  @EnumSource
  @Tag("slow")
  void theyAgreeAtEveryWidth(Family family) throws IOException {
    Scheme.BitRange range = Schemes.of(family).bits();
    for (int bits = range.min(); bits <= range.max(); bits++) {
      assertAgree(family, bits, 3000 + bits % 2 * 2000);
    }
  }

  @Test
  void theyAgreeOnADefaultFileThatBatchesTakeInStages() throws IOException {
    assertAgree(Family.SLIDE, 8, 2_500_000);
  }

  @ParameterizedTest
  @CsvSource({
    "LINE, 7",
    "LINE, 8",
    "LINE, 13",
    "SLIDE, 7",
    "SLIDE, 16",
    "SLIDE, 32",
    "GBF, 8",
    "RIBBON64, 7",
    "RIBBON64, 13",
    "RIBBON128, 7",
    "RIBBON128, 13"
  })
  @Tag("slow")
  void theyAgreeOnAFileThatBatchesTakeInStages(Family family, int bits) throws IOException {
    assertAgree(family, bits, 2_500_000);
  }

  private void assertAgree(Family family, int bits, int count) throws IOException {
    long[] crowd = withHashes(family, LongStream.range(0, CROWD).toArray());
    long[] keys = random(count, bits);
    long[] probes = random(20_003, -bits);
    for (int i = 0; i < CROWD; i += 2) {
      keys[i] = crowd[i];
      probes[2 * i + 1] = crowd[i + 1];
    }
    for (int i = 0; i < 3000; i++) {
      probes[2 * i] = keys[i];
    }
    Path path = publish(folder.resolve("f" + bits), u64(family).withBits(bits), keys);
    try (FilterFile lazy = FilterFile.openLazily(path);
        FilterFile mapped = FilterFile.open(path);
        FilterFile copy = FilterFile.load(path);
        FilterFile onHeap = wrap(Files.readAllBytes(path))) {
      boolean[] expected = singly(lazy, probes);
      for (int i = 0; i < 3000; i++) {
        assertThat(expected[2 * i]).isTrue();
      }
      for (FilterFile filter : List.of(lazy, mapped, copy, onHeap)) {
        assertThat(singly(filter, probes)).as("%s", filter).isEqualTo(expected);
        for (boolean stale : new boolean[] {false, true}) {
          boolean[] answers = new boolean[probes.length];
          Arrays.fill(answers, stale);
          filter.mayContain(probes, answers);
          assertThat(answers).as("a batch of %s", filter).isEqualTo(expected);
        }
      }
    }
  }

  private static boolean[] singly(Filter filter, long[] probes) {
    boolean[] answers = new boolean[probes.length];
    for (int i = 0; i < probes.length; i++) {
      answers[i] = filter.mayContain(probes[i]);
    }
    return answers;
  }
}
