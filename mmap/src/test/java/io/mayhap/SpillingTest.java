package io.mayhap;

import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.names;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static io.mayhap.testing.Filters.withHashes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.internal.build.Budget;
import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.options.Family;
import io.mayhap.testing.Child;
import io.mayhap.testing.OwnProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SpillingTest {
  private static final Budget TINY = new Budget(64 << 10, 2);
  private static final FilterOptions LINE = u64(Family.LINE);

  @TempDir Path folder;

  private void assertSpillingChangesNothing(FilterOptions options, long[] keys) throws IOException {
    Path path = folder.resolve("f");
    AtomicInteger reads = new AtomicInteger();
    Disk disk = new WatchedDisk(operation -> reads.addAndGet(operation.equals("read") ? 1 : 0));
    for (Budget budget : List.of(TINY, new Budget(2 << 20, 1))) {
      reads.set(0);
      try (FilterBuilder build = FilterBuilder.to(path, options, budget, disk)) {
        build.addAll(keys);
        build.finish();
      }
      assertThat(reads).as("it did spill").hasPositiveValue();
      assertThat(path).hasBinaryContent(bytes(options, keys));
      assertThat(names(folder)).containsExactly("f");
    }
  }

  @ParameterizedTest
  @EnumSource
  void theBudgetDoesNotChangeTheFile(Family family) throws IOException {
    assertSpillingChangesNothing(u64(family), random(200_000, family.name().hashCode()));
  }

  @ParameterizedTest
  @EnumSource
  @Tag("slow")
  @Tag("once")
  void norDoesItWhereEveryFamilyHasSeveralRanges(Family family) throws IOException {
    assertSpillingChangesNothing(u64(family), random(1_100_000, 1));
  }

  @ParameterizedTest
  @EnumSource
  void norDoesItForRepeatedAndCraftedKeys(Family family) throws IOException {
    LongStream repeated = LongStream.range(0, 200_000).map(i -> i % 3);
    LongStream crafted = LongStream.range(0, 300_000).map(i -> (i * 7919 % 150_000) << 8);
    long[] hashes =
        LongStream.concat(Arrays.stream(random(50_000, 1)), LongStream.concat(repeated, crafted))
            .toArray();
    assertSpillingChangesNothing(u64(family), withHashes(family, hashes));
  }

  @Test
  @Tag("windows")
  void norWhenTheRateMakesItSolveTwice() throws IOException {
    assertSpillingChangesNothing(
        u64(Family.RIBBON64).withFalsePositiveRate(0x1p-7), random(300_000, 1));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void temporaryDataIsPrivateNamelessAndEightBytesAKey(@TempDir Path temp) throws IOException {
    long[] keys = random(1_000_000, 1);
    AtomicLong largest = new AtomicLong();
    try (FilterBuilder build =
        FilterBuilder.to(folder.resolve("f"), LINE.withTempDir(temp), TINY, new Disk())) {
      build.addAll(keys);
      assertThat(OwnProcess.descriptors(temp)).hasSize(1);
      Path spill = OwnProcess.descriptors(temp).getFirst();
      assertThat(Files.getPosixFilePermissions(spill))
          .isEqualTo(PosixFilePermissions.fromString("rw-------"));
      assertThat(names(temp)).isEmpty();
      build.finish(
          (stage, done, total) -> largest.accumulateAndGet(spill.toFile().length(), Math::max));
    }
    assertThat(largest).hasValueBetween(7_500_000, 8_100_000);
    assertThat(OwnProcess.descriptors(temp)).isEmpty();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void anUnfinishedBuildSpillsBesideTheOutputAndLeavesNothing() throws IOException {
    try (FilterBuilder build = FilterBuilder.to(folder.resolve("f"), LINE, TINY, new Disk())) {
      build.addAll(random(100_000, 1));
      assertThat(OwnProcess.descriptors(folder)).hasSize(1);
    }
    assertThat(OwnProcess.descriptors(folder)).isEmpty();
    assertThat(names(folder)).isEmpty();
  }

  @Test
  void aBuildThatLostKeysCannotFinishEvenIfTheErrorWasIgnored() throws IOException {
    AtomicBoolean full = new AtomicBoolean(true);
    Disk disk =
        new WatchedDisk(
            operation -> {
              if (operation.equals("write") && full.getAndSet(false)) {
                throw new IOException("No space left on device");
              }
            });
    try (FilterBuilder build = FilterBuilder.to(folder.resolve("f"), LINE, TINY, disk)) {
      assertThatThrownBy(() -> build.addAll(random(100_000, 1)))
          .isInstanceOf(UncheckedIOException.class)
          .hasMessageContainingAll(folder.toString(), "temporary data", "No space left");
      assertThatThrownBy(() -> build.addAll(random(100_000, 2)))
          .hasMessageContaining("keys were lost");
      assertThatIOException()
          .isThrownBy(() -> build.finish())
          .withMessageContaining("keys were lost");
    }
    assertThat(names(folder)).isEmpty();
  }

  @Test
  void norCanOneThatWasInterruptedWhileItsThreadsAddedKeys() throws IOException {
    try (FilterBuilder build =
        FilterBuilder.to(folder.resolve("f"), LINE, new Budget(Budget.MIN_BYTES, 2), new Disk())) {
      long[] keys = random(2_000_000, 1);
      Thread.currentThread().interrupt();
      assertThatThrownBy(() -> build.addAll(keys)).hasMessageContaining("interrupted");
      assertThat(Thread.interrupted()).isTrue();
      assertThatIOException()
          .isThrownBy(() -> build.finish())
          .withMessageContaining("keys were lost");
    }
  }

  @Test
  @Tag("slow")
  void buildsWithTheDefaultBudgetShareTheHeapAndGiveItBack() throws Exception {
    try (Child child = Child.start(Child.command(List.of("-Xmx192m"), SideBySide.class, folder))) {
      assertThat(child.finish()).isEqualTo("freed");
    }
  }

  static final class SideBySide {
    private SideBySide() {}

    public static void main(String[] arguments) throws IOException {
      List<FilterBuilder> builders = new ArrayList<>();
      for (int i = 0; i < 7; i++) {
        builders.add(FilterBuilder.to(Path.of(arguments[0], "f" + i), LINE));
      }
      for (FilterBuilder builder : builders) {
        builder.addAll(LongStream.range(0, 4_500_000));
      }
      for (FilterBuilder builder : builders) {
        builder.close();
      }
      assertThat(new byte[110 << 20]).isNotEmpty();
      System.out.println(builders.isEmpty() ? "" : "freed");
    }
  }

  @Test
  @Tag("slow")
  void keysPastWhatTheBudgetCanTrackAreRefused() throws IOException {
    long[] keys = random(1_000_000, 1);
    try (FilterBuilder build = FilterBuilder.to(folder.resolve("f"), LINE, TINY, new Disk())) {
      assertThatThrownBy(() -> LongStream.range(0, 5).forEach(unused -> build.addAll(keys)))
          .hasMessageContaining("keys at most: allow more");
    }
  }

  @Test
  void aMissingTemporaryFolderIsRefusedAtOnce() {
    assertThatIOException()
        .isThrownBy(
            () -> FilterBuilder.to(folder.resolve("f"), LINE.withTempDir(folder.resolve("none"))))
        .withMessageContainingAll("none", "no such folder");
  }

  /** Ten million keys are 80 MB, more than this JVM's whole heap. */
  @ParameterizedTest
  @CsvSource({
    "SLIDE, random, 10000000",
    "SLIDE, same, 1",
    "SLIDE, crafted, 10000000",
    "LINE, random, 10000000",
    "LINE, same, 1",
    "LINE, crafted, 10000000",
    "GBF, crafted, 10000000",
    "RIBBON64, crafted, 10000000",
    "RIBBON128, repeated, 1048576"
  })
  @Tag("slow")
  void theSmallestBudgetFitsAHeapOfLittleMore(Family family, String shape, long distinct)
      throws Exception {
    var command =
        Child.command(
            List.of("-Xmx74m"), TenMillion.class, folder.resolve("f"), family.name(), shape);
    try (Child child = Child.start(command)) {
      assertThat(child.finish()).isEqualTo(Long.toString(distinct));
    }
  }

  static final class TenMillion {
    private TenMillion() {}

    public static void main(String[] arguments) throws IOException {
      Family family = Family.valueOf(arguments[1]);
      long offset = Schemes.of(family).routingOffset(0);
      FilterOptions options = u64(family).withMemory(Budget.MIN_BYTES);
      try (FilterBuilder builder = FilterBuilder.to(Path.of(arguments[0]), options)) {
        for (long i = 0; i < 10_000_000; i++) {
          builder.add(
              switch (arguments[2]) {
                case "same" -> 7;
                case "repeated" -> i % (1 << 20);
                case "crafted" -> Mixer.unscatter(i * 7919 % 10_000_000) - offset;
                default -> i;
              });
        }
        System.out.println(builder.finish().keys());
      }
    }
  }
}
