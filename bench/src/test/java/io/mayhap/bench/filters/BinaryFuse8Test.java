package io.mayhap.bench.filters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BinaryFuse8Test {
  @Test
  void findsEveryKeyOfEverySmallSet() {
    for (int size = 0; size <= 2_000; size++) {
      long[] keys = LongStream.range(0, size).toArray();
      var filter = BinaryFuse8.of(keys);
      assertThat(Arrays.stream(keys).allMatch(filter::mayContain)).as("%d keys", size).isTrue();
    }
  }

  @Test
  void holdsAMillionKeysInAboutNineBitsEach() {
    long[] keys = Keys.members(1_000_000).toArray();
    var filter = BinaryFuse8.of(keys);
    assertThat(Arrays.stream(keys).allMatch(filter::mayContain)).isTrue();
    assertThat(8.0 * filter.bytes() / keys.length).isBetween(9.0, 9.05);
  }

  @Test
  void refusesDuplicates() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> BinaryFuse8.of(new long[] {1, 2, 3, 2}))
        .withMessageContaining("distinct");
  }
}
