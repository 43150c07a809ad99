package io.mayhap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Keys given as UTF-8, one at a time and in batches, mean what their strings mean. */
class KeyBatchTest {
  private static final String SHA1_OF_PASSWORD = "5baa61e4c9b93f3f0682250b6cf8331b7ee68fd8";

  private interface Utf8Sink {
    void addUtf8(byte[] text, int offset, int length);
  }

  /** Digits are a key of every type but hosts, whose batches HostsTest and HostRulesTest try. */
  private static List<String> digits(int count) {
    return IntStream.range(0, count).mapToObj(i -> String.valueOf(100_000 + i)).toList();
  }

  private static void give(List<String> keys, Utf8Sink sink) {
    for (String key : keys) {
      byte[] padded = ("<" + key + ">").getBytes(UTF_8);
      sink.addUtf8(padded, 1, padded.length - 2);
    }
  }

  private static boolean[] ask(FilterFile filter, KeyBatch batch) {
    boolean[] answers = new boolean[batch.size()];
    filter.mayContain(batch, answers);
    return answers;
  }

  @ParameterizedTest
  @EnumSource(names = "HOST", mode = EnumSource.Mode.EXCLUDE)
  void stringsUtf8AndBatchesBuildTheSameFilter(KeyType type) {
    FilterOptions options = FilterOptions.of(type);
    List<String> keys = digits(1000);
    try (FilterFile strings = FilterFile.build(options, builder -> builder.addAll(keys));
        FilterFile utf8 = FilterFile.build(options, builder -> give(keys, builder::addUtf8));
        FilterFile batched =
            FilterFile.build(
                options,
                builder -> {
                  KeyBatch batch = builder.newBatch();
                  give(List.of("999999"), batch::addUtf8);
                  batch.clear();
                  give(keys, batch::addUtf8);
                  builder.addAll(batch);
                })) {
      assertThat(utf8.info()).isEqualTo(strings.info());
      assertThat(batched.info()).isEqualTo(strings.info());
    }
  }

  @ParameterizedTest
  @EnumSource(names = "HOST", mode = EnumSource.Mode.EXCLUDE)
  void stringsUtf8AndBatchesGetTheSameAnswers(KeyType type, @TempDir Path folder)
      throws IOException {
    Path path = folder.resolve("f");
    try (FilterBuilder builder = FilterBuilder.to(path, FilterOptions.of(type))) {
      builder.addAll(digits(1000));
      builder.finish();
    }
    List<String> queries = digits(2000);
    try (FilterFile eager = FilterFile.open(path);
        FilterFile lazy = FilterFile.openLazily(path);
        ReloadingFilter reloading = ReloadingFilter.follow(path, cause -> {})) {
      boolean[] expected = new boolean[queries.size()];
      eager.mayContain(queries.toArray(String[]::new), expected);
      assertThat(expected).contains(true, false);
      for (FilterFile filter : List.of(eager, lazy)) {
        KeyBatch batch = filter.newBatch();
        give(queries, batch::addUtf8);
        assertThat(ask(filter, batch)).isEqualTo(expected);
      }
      for (int i = 0; i < expected.length; i++) {
        byte[] padded = ("<" + queries.get(i)).getBytes(UTF_8);
        assertThat(reloading.mayContainUtf8(padded, 1, padded.length - 1)).isEqualTo(expected[i]);
      }
    }
  }

  @Test
  void aBatchAsksAPasswordFilterBothWays() {
    FilterOptions options = FilterOptions.of(KeyType.HEX).withDigest(Digest.SHA1).withBits(32);
    try (FilterFile filter = FilterFile.build(options, builder -> builder.add(SHA1_OF_PASSWORD))) {
      KeyBatch batch = filter.newBatch();
      for (int i = 0; i < 100; i++) {
        give(List.of("other", SHA1_OF_PASSWORD, "password", "0".repeat(40)), batch::addUtf8);
      }
      boolean[] answers = ask(filter, batch);
      for (int i = 0; i < answers.length; i++) {
        assertThat(answers[i]).isEqualTo(i % 4 == 1 || i % 4 == 2);
      }
      batch.clear();
      give(List.of("other", "another"), batch::addUtf8);
      assertThat(ask(filter, batch)).containsExactly(false, false);
    }
  }

  @Test
  void aRefusedKeyLeavesTheBatchAsItWas() {
    FilterOptions options = FilterOptions.of(KeyType.U64).withBits(32);
    try (FilterFile filter = FilterFile.build(options, builder -> builder.add(7))) {
      KeyBatch batch = filter.newBatch();
      give(List.of("8"), batch::addUtf8);
      assertThatIllegalArgumentException().isThrownBy(() -> give(List.of("x"), batch::addUtf8));
      give(List.of("7"), batch::addUtf8);
      assertThat(ask(filter, batch)).containsExactly(false, true);
    }
  }

  @Test
  void aBatchServesOnlyItsMaker(@TempDir Path folder) throws IOException {
    FilterOptions options = FilterOptions.of(KeyType.TEXT);
    try (FilterFile filter = FilterFile.build(options, builder -> {});
        FilterFile other = FilterFile.build(options, builder -> {});
        FilterBuilder builder = FilterBuilder.to(folder.resolve("f"), options)) {
      assertThatIllegalArgumentException().isThrownBy(() -> ask(filter, other.newBatch()));
      assertThatIllegalArgumentException().isThrownBy(() -> ask(filter, builder.newBatch()));
      assertThatIllegalArgumentException().isThrownBy(() -> builder.addAll(filter.newBatch()));
    }
  }
}
