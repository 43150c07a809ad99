package io.mayhap;

import static io.mayhap.testing.Filters.names;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Named.named;

import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import io.mayhap.testing.Undeclared;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FilterBuilderTest {
  private static final FilterOptions U64 = FilterOptions.of(KeyType.U64);
  private static final FilterOptions HEX = FilterOptions.of(KeyType.HEX);

  @TempDir Path folder;

  private FilterBuilder builder(FilterOptions options) throws IOException {
    return FilterBuilder.to(folder.resolve("f"), options);
  }

  private static LongStream failingWith(Throwable failure) {
    return LongStream.range(0, 1000).map(key -> key == 500 ? Undeclared.raise(failure) : key);
  }

  static List<Named<Consumer<FilterBuilder>>> failures() {
    var unreadable = new UncheckedIOException(new IOException("connection reset"));
    return List.of(
        named("integers", b -> b.addAll(failingWith(unreadable))),
        named("in parallel", b -> b.addAll(failingWith(unreadable).parallel())),
        named("strings", b -> b.addAll(failingWith(unreadable).mapToObj(Long::toString))),
        named("a checked exception", b -> b.addAll(failingWith(new IOException()))),
        named("an error", b -> b.addAll(failingWith(new StackOverflowError()))),
        named("a list with a non-key", b -> b.addAll(List.of("1", "two", "3"))));
  }

  @ParameterizedTest
  @MethodSource("failures")
  void aBuildCannotFinishAfterAddAllThrew(Consumer<FilterBuilder> adding) throws IOException {
    try (FilterBuilder builder = builder(U64)) {
      Throwable failure = catchThrowable(() -> adding.accept(builder));
      assertThatIOException()
          .isThrownBy(builder::finish)
          .withMessageContaining("keys were lost")
          .satisfies(e -> assertThat(e.getCause()).isSameAs(failure));
    }
    assertThat(names(folder)).isEmpty();
    assertThatThrownBy(() -> FilterFile.build(U64, b -> assertThatThrownBy(() -> adding.accept(b))))
        .hasMessageContaining("keys were lost");
  }

  @Test
  void norAfterAWholeArrayWasRefused() throws IOException {
    try (FilterBuilder builder = builder(HEX)) {
      assertThatIllegalArgumentException().isThrownBy(() -> builder.addAll(new long[] {1}));
      assertThatIOException().isThrownBy(builder::finish).withMessageContaining("keys were lost");
    }
  }

  @Test
  void anAbandonedBuildNamesTheFirstCause() throws IOException {
    try (FilterBuilder builder = builder(U64)) {
      builder.add(1);
      builder.abandon(new IOException("the download broke off"));
      builder.abandon(new IOException("later"));
      assertThatIOException().isThrownBy(builder::finish).withMessageEndingWith("broke off");
    }
    assertThat(names(folder)).isEmpty();
  }

  @Test
  void aBuildGoesOnAfterOneKeyWasRefusedAndReportsEachPhase() throws IOException {
    try (FilterBuilder builder = builder(U64)) {
      assertThat(builder.options()).isSameAs(U64);
      assertThatIllegalArgumentException().isThrownBy(() -> builder.add("two"));
      builder.add("3");
      Set<Progress.Phase> phases = new LinkedHashSet<>();
      assertThat(builder.finish((phase, done, total) -> phases.add(phase)).keys()).isOne();
      assertThat(phases)
          .containsExactly(Progress.Phase.SORTING, Progress.Phase.SOLVING, Progress.Phase.WRITING);
    }
  }

  @Test
  void aCheckedExceptionFromProgressOnAnyThreadEndsTheBuild() throws IOException {
    try (FilterBuilder builder = builder(U64.withThreads(2))) {
      builder.addAll(LongStream.range(0, 200_000));
      Progress failing = (phase, done, total) -> Undeclared.raise(new TimeoutException("slow"));
      assertThatIOException()
          .isThrownBy(() -> builder.finish(failing))
          .withMessageContaining("slow");
    }
    assertThat(names(folder)).isEmpty();
  }

  @Test
  void aPrintStreamDoesNotHideAFailedWrite() throws IOException {
    OutputStream broken = OutputStream.nullOutputStream();
    broken.close();
    try (FilterBuilder builder = FilterBuilder.to(new PrintStream(broken, false, UTF_8), U64)) {
      assertThatIOException().isThrownBy(builder::finish);
    }
  }

  @Test
  void tooFewKeysAreReportedWithTheirNumber() {
    assertThatExceptionOfType(TooFewKeysException.class)
        .isThrownBy(() -> FilterFile.build(U64.withMinKeys(3), b -> b.addAll(new long[] {1, 2, 2})))
        .satisfies(e -> assertThat(e.keys()).isEqualTo(2));
  }

  @Test
  void aGivenKeyLengthHoldsForTheFirstKeyAndForAnEmptyFilter() throws IOException {
    try (FilterBuilder builder = builder(HEX.withKeyLength(2))) {
      assertThatIllegalArgumentException().isThrownBy(() -> builder.add("abcdef"));
      builder.finish();
    }
    try (FilterFile empty = FilterFile.open(folder.resolve("f"))) {
      assertThat(empty.info().keyLength()).isEqualTo(2);
      assertThatIllegalArgumentException().isThrownBy(() -> empty.mayContain("abcdef"));
    }
  }

  @Test
  void aKeyLengthMustSuitTheTypeAndTheDigest() {
    assertThatIllegalArgumentException().isThrownBy(() -> U64.withKeyLength(8));
    assertThatIllegalArgumentException().isThrownBy(() -> HEX.withKeyLength(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> HEX.withKeyLength(1025));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HEX.withKeyLength(16).withDigest(Digest.SHA1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HEX.withDigest(Digest.SHA1).withKeyLength(16));
    assertThat(HEX.withDigest(Digest.SHA1).withKeyLength(20).keyLength()).isEqualTo(20);
  }
}
