package io.mayhap;

import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class FilterOptionsTest {
  /** Each differs from the first of its key type in one value. */
  private static List<FilterOptions> variants() {
    FilterOptions text = FilterOptions.of(KeyType.TEXT).withThreads(1);
    FilterOptions hex = FilterOptions.of(KeyType.HEX).withThreads(1);
    return List.of(
        text,
        text.withFamily(Family.GBF),
        text.withBits(9),
        text.withFalsePositiveRate(0.01),
        text.withIgnoreCase(true),
        text.withSeed(1),
        text.withLabel("a", "1"),
        text.withLabel("a", "2"),
        text.withMinKeys(1),
        text.withThreads(2),
        text.withMemory(1L << 30),
        text.withTempDir(Path.of("spill")),
        hex,
        hex.withDigest(Digest.MD5),
        hex.withKeyLength(16));
  }

  @Test
  void optionsAreEqualExactlyIfAllTheirValuesAre() {
    assertThat(variants())
        .doesNotHaveDuplicates()
        .isEqualTo(variants())
        .hasSameHashCodeAs(variants());
  }

  @Test
  void theOrderOfTheCallsDoesNotCount() {
    FilterOptions text = FilterOptions.of(KeyType.TEXT);
    assertThat(text.withLabel("a", "1").withLabel("b", "2").withFalsePositiveRate(0.1).withBits(9))
        .isEqualTo(text.withBits(9).withLabel("b", "2").withLabel("a", "1"));
  }

  @Test
  void theTextNamesEveryValueThatCanBeSet() {
    List<String> settable =
        Arrays.stream(FilterOptions.class.getMethods())
            .map(Method::getName)
            .filter(name -> name.startsWith("with"))
            .map(name -> Character.toLowerCase(name.charAt(4)) + name.substring(5))
            .toList();
    assertThat(variants().toString()).contains(settable);
  }
}
