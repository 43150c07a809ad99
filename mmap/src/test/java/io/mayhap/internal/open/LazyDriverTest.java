package io.mayhap.internal.open;

import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.options.Family;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LazyDriverTest {
  private static final long[] KEYS = random(100_000, 1);

  private static ParsedFilter parse(byte[] file) throws IOException {
    return ParsedFilter.of(FileBytes.wrap(MemorySegment.ofArray(file), "test"));
  }

  @ParameterizedTest
  @EnumSource
  void itGoesOverToTheFastQueriesOnlyOnceNearlyAllIsVerified(Family family) throws IOException {
    ParsedFilter filter = parse(bytes(u64(family), KEYS));
    LazyDriver driver = new LazyDriver(filter);
    for (int i = 0; i < 1000; i++) {
      assertThat(driver.mayContain(KEYS[0])).isTrue();
    }
    assertThat(driver.isFast()).isFalse();
    assertThat(Arrays.stream(KEYS).allMatch(driver::mayContain)).isTrue();
    assertThat(driver.isFast()).isTrue();
    assertThat(filter.description().sections().payload())
        .allMatch(section -> filter.container().verifier().unverified(section) == 0);
  }

  @Test
  void oneDamagedChunkKeepsItVerifying() throws IOException {
    byte[] file = bytes(u64(Family.SLIDE), KEYS);
    file[file.length / 2] ^= 1;
    LazyDriver driver = new LazyDriver(parse(file));
    int refused = 0;
    for (long key : KEYS) {
      try {
        assertThat(driver.mayContain(key)).isTrue();
      } catch (UncheckedIOException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(KEYS.length / 50, KEYS.length / 10);
    assertThat(driver.isFast()).isFalse();
  }
}
