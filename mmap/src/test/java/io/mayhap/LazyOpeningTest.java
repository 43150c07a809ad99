package io.mayhap;

import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.locate;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static io.mayhap.testing.Filters.withHashes;
import static io.mayhap.testing.Filters.wrap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.options.Family;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LazyOpeningTest {
  private static final int CHUNK = 4096;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "LINE, 8",
    "LINE, 3",
    "LINE, 21",
    "SLIDE, 8",
    "SLIDE, 3",
    "SLIDE, 21",
    "GBF, 8",
    "RIBBON64, 7",
    "RIBBON128, 11"
  })
  void whicheverChunkIsDamagedAQueryThrowsOrIsRightAndMostAreRight(Family family, int bits)
      throws IOException {
    long[] crafted = withHashes(family, LongStream.range(0, 3000).map(i -> i << 30).toArray());
    long[] keys =
        LongStream.concat(Arrays.stream(random(130_000, 1)), Arrays.stream(crafted)).toArray();
    long[] probes =
        LongStream.concat(
                LongStream.range(0, keys.length / 40).map(i -> keys[(int) i * 40]),
                Arrays.stream(random(500, 2)))
            .toArray();
    byte[] clean = bytes(u64(family).withBits(bits), keys);
    FilterFile sound = wrap(clean);
    long body = locate(clean, "checksums").offset();
    long refused = 0;
    for (int start = CHUNK; start < body; start += CHUNK) {
      byte[] damaged = clean.clone();
      for (int at = start; at < Math.min(body, start + CHUNK); at++) {
        damaged[at] ^= (byte) (at * 37 | 1);
      }
      try (FilterFile lazy =
          FilterFile.openLazily(Files.write(folder.resolve("f" + start), damaged))) {
        for (long key : probes) {
          try {
            assertThat(lazy.mayContain(key)).isEqualTo(sound.mayContain(key));
          } catch (UncheckedIOException e) {
            assertThat(e.getCause())
                .isInstanceOf(DamagedFilterException.class)
                .hasMessageContaining("bytes " + start + " to ");
            refused++;
          }
        }
      }
    }
    assertThat((double) refused / probes.length)
        .as("chunks that a query needs")
        .isBetween(1.0, 6.0);
    try (FilterFile lazy = FilterFile.openLazily(Files.write(folder.resolve("clean"), clean))) {
      assertFindsAll(lazy, keys);
    }
  }

  @Test
  void aBatchAndAnEagerOpenMeetTheDamageAndNameItsSection() throws IOException {
    long[] keys = random(50_000, 1);
    byte[] file = bytes(u64(Family.LINE), keys);
    file[5 * CHUNK + 1] ^= 1;
    Path path = Files.write(folder.resolve("f"), file);
    String place = "bytes 20480 to 24575 (section plane0)";
    assertThatThrownBy(() -> FilterFile.open(path))
        .isInstanceOf(DamagedFilterException.class)
        .hasMessageContainingAll(path.toString(), place);
    try (FilterFile lazy = FilterFile.openLazily(path)) {
      assertThatThrownBy(() -> lazy.mayContain(keys, new boolean[keys.length]))
          .isInstanceOf(UncheckedIOException.class)
          .hasMessageContaining(place);
    }
  }
}
