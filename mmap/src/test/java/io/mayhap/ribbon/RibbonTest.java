package io.mayhap.ribbon;

import static io.mayhap.options.Family.RIBBON128;
import static io.mayhap.options.Family.RIBBON64;
import static io.mayhap.testing.Filters.assertHolds;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.section;
import static io.mayhap.testing.Filters.u64;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.family.Part;
import io.mayhap.options.Family;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RibbonTest {
  private static void assertEqualsArrivalOrder(int width, int bits, long[] keys)
      throws IOException {
    Family family = width == 64 ? RIBBON64 : RIBBON128;
    assertThat(section(bytes(u64(family).withBits(bits), keys), "solution"))
        .isEqualTo(new PlainRibbon(width, bits, keys).solution());
  }

  /** So many keys that, under this ordinal, they crowd into the first starts and banding fails. */
  private static long[] defeating(int ordinal) {
    return Arrays.stream(random(300, ordinal))
        .map(hash -> Mixer.unscatter(Mixer.fold(hash >>> 7)) - PlainRibbon.seed(ordinal))
        .toArray();
  }

  private static long[] defeatingTheFirst(int ordinals) {
    return IntStream.range(0, ordinals)
        .mapToObj(RibbonTest::defeating)
        .flatMapToLong(Arrays::stream)
        .toArray();
  }

  @Property(tries = 100, seed = "128")
  void pleatingGivesTheBytesOfArrivalOrder(
      @ForAll boolean wide,
      @ForAll @IntRange(min = 1, max = 32) int bits,
      @ForAll @IntRange(max = 6000) int size)
      throws IOException {
    assertEqualsArrivalOrder(wide ? 128 : 64, bits, random(size, size));
  }

  @ParameterizedTest
  @ValueSource(ints = {64, 128})
  @Tag("slow")
  @Tag("once")
  void theLargestSingleSystemHasTheBytesOfArrivalOrder(int width) throws IOException {
    assertEqualsArrivalOrder(width, 3, random(1 << 20, width));
  }

  @Test
  void aFailedBandingTriesTheReferencesNextSeed() throws IOException {
    long[] keys = defeatingTheFirst(3);
    assertThat(new PlainRibbon(128, 7, keys).ordinal()).isEqualTo(3);
    assertEqualsArrivalOrder(128, 7, keys);
    assertThat(section(assertHolds(u64(RIBBON128), keys, 100_000), "seeds"))
        .isEqualTo(Part.words(PlainRibbon.seed(3)));
  }

  @Test
  void keysCraftedAgainstEveryOrdinalStillHoldWithoutTheStash() throws IOException {
    long[] keys = defeatingTheFirst(64);
    assertThat(new PlainRibbon(128, 7, keys).ordinal()).isNegative();
    assertThat(section(assertHolds(u64(RIBBON128), keys, 100_000), "stash")).isEmpty();
  }
}
