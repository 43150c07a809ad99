package io.mayhap;

import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static io.mayhap.testing.Filters.wrap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.options.Family;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FilterLayoutTest {
  private static final long[] KEYS = random(20_000, 1);

  @ParameterizedTest
  @EnumSource
  void aDumpShowsTheFilesOwnBytes(Family family) throws IOException {
    byte[] file = bytes(u64(family), KEYS);
    FilterLayout layout = wrap(file).layout();
    long blocks = Long.parseLong(layout.facts().get("blocks"));
    String[] line = layout.dumpBlock(blocks - 1).getLast().strip().split("  ", 2);
    int offset = Integer.parseInt(line[0], 16);
    byte[] shown = HexFormat.ofDelimiter(" ").parseHex(line[1]);
    assertThat(shown).isEqualTo(Arrays.copyOfRange(file, offset, offset + shown.length));
    FilterLayout.Section payload = layout.sections().get(family == Family.SLIDE ? 2 : 1);
    assertThat((long) offset + shown.length).isEqualTo(payload.offset() + payload.length());
    assertThatThrownBy(() -> layout.dumpBlock(blocks)).hasMessageContaining("no block");
  }

  @Test
  void aLazyFilterIsDescribedUnverifiedAndVerifiedOnRequest(@TempDir Path folder)
      throws IOException {
    byte[] file = bytes(u64(Family.LINE), KEYS);
    Map<String, String> facts = wrap(file).layout().facts();
    file[file.length / 2] ^= 1;
    try (FilterFile filter = FilterFile.openLazily(Files.write(folder.resolve("f"), file))) {
      assertThat(filter.layout().facts()).isEqualTo(facts);
      assertThatThrownBy(filter::verify).isInstanceOf(DamagedFilterException.class);
      assertThatThrownBy(() -> filter.layout().dumpBlock(0))
          .isInstanceOf(DamagedFilterException.class);
    }
  }
}
