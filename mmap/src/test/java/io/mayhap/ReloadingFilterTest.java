package io.mayhap;

import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.countInBatch;
import static io.mayhap.testing.Filters.publish;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.disk.Disk;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.testing.OwnProcess;
import io.mayhap.testing.Undeclared;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("windows")
class ReloadingFilterTest implements ReloadingFilter.Listener {
  private static final FilterOptions EXACT = u64(Family.LINE).withBits(32);
  private static final long[] FIRST = random(1000, 1);
  private static final long[] SECOND = random(2000, 2);
  private static final Duration NEVER = Duration.ofDays(1);

  @TempDir Path folder;
  private Path path;
  private final BlockingQueue<String> events = new LinkedBlockingQueue<>();

  @Override
  public void refused(Exception cause) {
    events.add(cause.toString());
  }

  @Override
  public void reloaded(FilterInfo info) {
    events.add("reloaded " + info.keys() + " " + info.labels());
  }

  @BeforeEach
  void publishTheFirstFile() throws IOException {
    path = publish(folder.resolve("f"), EXACT, FIRST);
  }

  /** On Windows, a mapping that leaked would stop the next rename, or the folder's removal. */
  private void assertMappings(int count) throws IOException {
    if (OS.LINUX.isCurrentOs()) {
      assertThat(OwnProcess.mappings(folder)).isEqualTo(count);
    }
  }

  private void renameOnto(byte[] content) throws IOException {
    new Disk().rename(Files.write(folder.resolve("next"), content), path, () -> true);
  }

  @Test
  void itNoticesANewFileByItself() throws Exception {
    try (var filter = ReloadingFilter.follow(path, this, Duration.ofMillis(5), unused -> true)) {
      String firstId = filter.info().id();
      publish(path, EXACT.withLabel("day", "2"), SECOND);
      assertThat(events.poll(1, MINUTES)).isEqualTo("reloaded 2000 {day=2}");
      assertThat(filter.info().id()).isNotEqualTo(firstId);
      assertFindsAll(filter, SECOND);
      assertThat(countInBatch(filter, FIRST)).isZero();
    }
  }

  @Test
  void privateCopiesGoOnAnsweringWhileTheFileIsOverwrittenInPlace() throws IOException {
    renameOnto(bytes(EXACT, FIRST));
    byte[] second = bytes(EXACT, SECOND);
    try (var filter = ReloadingFilter.followCopies(path, this, NEVER, unused -> true)) {
      Files.write(path, Arrays.copyOf(second, second.length / 2));
      assertFindsAll(filter, FIRST);
      assertRefusedOnce(filter, "cut off");
      Files.write(path, second);
      assertThat(filter.reload()).isTrue();
      Files.write(path, new byte[0]);
      assertFindsAll(filter, SECOND);
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs a POSIX system")
  void aPipeAtThePathIsRefusedRatherThanCopied() throws Exception {
    try (var filter = ReloadingFilter.followCopies(path, this, NEVER, unused -> true)) {
      Files.delete(path);
      assertThat(new ProcessBuilder("mkfifo", path.toString()).start().waitFor()).isZero();
      assertRefusedOnce(filter, "a pipe");
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs a POSIX system")
  void itFollowsALinkedFolderThatIsSwappedAsKubernetesDoes() throws IOException {
    publish(Files.createDirectory(folder.resolve("v1")).resolve("f"), EXACT, FIRST);
    publish(Files.createDirectory(folder.resolve("v2")).resolve("f"), EXACT, SECOND);
    Path data = Files.createSymbolicLink(folder.resolve("..data"), Path.of("v1"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("..data/f"));
    try (var filter = ReloadingFilter.follow(link, this, NEVER, unused -> true)) {
      assertThat(filter.reload()).isFalse();
      Files.move(Files.createSymbolicLink(folder.resolve("new"), Path.of("v2")), data, ATOMIC_MOVE);
      assertThat(filter.reload()).isTrue();
      assertFindsAll(filter, SECOND);
    }
  }

  private void assertRefusedOnce(ReloadingFilter filter, String cause) {
    assertThat(filter.reload()).isFalse();
    assertThat(filter.reload()).isFalse();
    assertThat(events).singleElement().asString().contains(cause);
    events.clear();
    assertFindsAll(filter, FIRST);
  }

  @Test
  void aFileThatIsNotFitLeavesTheOldOneServing() throws IOException {
    try (var filter = ReloadingFilter.follow(path, this, NEVER, file -> file.info().keys() > 10)) {
      renameOnto(Arrays.copyOf(bytes(EXACT, SECOND), 1000));
      assertRefusedOnce(filter, "cut off");
      Files.delete(path);
      assertRefusedOnce(filter, "NoSuchFileException");
      try (FilterBuilder builder = FilterBuilder.to(path, FilterOptions.of(KeyType.TEXT))) {
        builder.finish();
      }
      assertRefusedOnce(filter, "expected u64 keys, found text keys");
      publish(path, EXACT, new long[] {1});
      assertRefusedOnce(filter, "turned down");
      assertMappings(1);
      publish(path, u64(Family.RIBBON128), SECOND);
      assertThat(filter.reload()).isTrue();
      assertFindsAll(filter, SECOND);
    }
  }

  private void publishHex(String... keys) throws IOException {
    try (FilterBuilder builder = FilterBuilder.to(path, FilterOptions.of(KeyType.HEX))) {
      builder.addAll(List.of(keys));
      builder.finish();
    }
  }

  @Test
  void anEmptyFileDoesNotMakeItForgetTheLengthOfItsKeys() throws IOException {
    publishHex();
    try (var filter = ReloadingFilter.follow(path, this, NEVER, file -> true)) {
      publishHex("ab".repeat(20));
      assertThat(filter.reload()).isTrue();
      publishHex();
      assertThat(filter.reload()).isTrue();
      publishHex("ab".repeat(32));
      assertThat(filter.reload()).isFalse();
      assertThat(events).last().asString().contains("expected hex keys of 20 bytes");
      publishHex("cd".repeat(20));
      assertThat(filter.reload()).isTrue();
    }
  }

  @Test
  void reloadingGoesOnWhateverTheListenerAndTheHandlerOfItsExceptionsThrow() throws Exception {
    var throwing =
        new ReloadingFilter.Listener() {
          @Override
          public void refused(Exception cause) {
            fail("refused");
          }

          @Override
          public void reloaded(FilterInfo info) {
            fail("reloaded");
          }

          private void fail(String event) {
            Thread.currentThread()
                .setUncaughtExceptionHandler(
                    (thread, e) -> {
                      events.add(e.toString());
                      Undeclared.raise(e);
                    });
            Undeclared.raise(new IOException(event));
          }
        };
    try (var filter = ReloadingFilter.follow(path, throwing, Duration.ofMillis(5), file -> true)) {
      renameOnto(new byte[1]);
      assertThat(events.poll(1, MINUTES)).isEqualTo("java.io.IOException: refused");
      for (long[] keys : List.of(SECOND, FIRST)) {
        renameOnto(bytes(EXACT, keys));
        assertThat(events.poll(1, MINUTES)).isEqualTo("java.io.IOException: reloaded");
        assertFindsAll(filter, keys);
      }
    }
  }

  @Test
  void aTestThatThrowsOrClosesTheFileTurnsItDown() throws IOException {
    AtomicReference<Consumer<FilterFile>> mishap = new AtomicReference<>(file -> {});
    Predicate<FilterFile> test =
        file -> {
          mishap.get().accept(file);
          return true;
        };
    try (var filter = ReloadingFilter.follow(path, this, NEVER, test)) {
      for (Throwable failure : List.of(new TimeoutException("slow"), new AssertionError("slow"))) {
        mishap.set(file -> Undeclared.raise(failure));
        publish(path, EXACT, SECOND);
        assertRefusedOnce(filter, "slow");
        assertThatThrownBy(() -> ReloadingFilter.follow(path, this, NEVER, test)).isSameAs(failure);
        assertMappings(1);
      }
      mishap.set(FilterFile::close);
      publish(path, EXACT, SECOND);
      assertRefusedOnce(filter, "closed");
    }
  }

  @Test
  void theFirstFileMustPassTheTestToo() throws IOException {
    assertThatIOException()
        .isThrownBy(() -> ReloadingFilter.follow(path, this, NEVER, unused -> false));
    assertMappings(0);
  }

  @Test
  void itRecoversFromAFileThatWasOverwrittenInPlace() throws Exception {
    renameOnto(bytes(EXACT, FIRST));
    try (var filter = ReloadingFilter.follow(path, this, NEVER, unused -> true)) {
      Files.write(path, bytes(EXACT.withLabel("day", "1"), SECOND));
      assertThat(filter.reload()).isTrue();
      assertFindsAll(filter, SECOND);

      FileTime date = Files.getLastModifiedTime(path);
      byte[] sameSize = bytes(EXACT.withLabel("day", "2"), SECOND);
      assertThat(path).hasSize(sameSize.length);
      Thread.sleep(20); // File systems keep time by the kernel's tick.
      Files.setLastModifiedTime(Files.write(path, sameSize), date);
      assertThat(filter.reload()).as("after cp -p").isTrue();
      assertFindsAll(filter, SECOND);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"cut", "zeroed", "zeroed and moved away"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a follower has a copy")
  void aFileThatIsSeenToBeDamagedStopsAnsweringUntilASoundOneIsThere(String harm) throws Exception {
    byte[] sound = bytes(EXACT, FIRST);
    renameOnto(sound);
    Files.setLastModifiedTime(path, FileTime.fromMillis(0));
    try (var filter = ReloadingFilter.follow(path, this, NEVER, unused -> true)) {
      byte[] harmed = Arrays.copyOf(sound, harm.equals("cut") ? 600 : sound.length);
      Arrays.fill(harmed, 600, Math.min(2000, harmed.length), (byte) 0);
      Files.write(path, harmed);
      if (harm.endsWith("away")) {
        Files.move(path, folder.resolve("away"));
      }
      assertThat(filter.reload()).isFalse();
      assertThat(events).singleElement().asString().contains("changed in place");
      assertThat(filter.status().isDamaged()).isTrue();
      List<ThrowingCallable> queries =
          List.of(
              () -> filter.mayContain(FIRST[0]),
              () -> filter.mayContain("1"),
              () -> countInBatch(filter, FIRST),
              () -> filter.read(file -> file.mayContain(1)));
      for (ThrowingCallable query : queries) {
        assertThatThrownBy(query)
            .isInstanceOf(UncheckedIOException.class)
            .hasCauseInstanceOf(DamagedFilterException.class);
      }
      renameOnto(new byte[1]);
      assertThat(filter.reload()).isFalse();
      assertThatThrownBy(queries.getFirst()).isInstanceOf(UncheckedIOException.class);

      Files.write(path, sound);
      assertThat(filter.reload()).isTrue();
      assertFindsAll(filter, FIRST);
      Instant date = Files.getLastModifiedTime(path).toInstant();
      assertThat(filter.status())
          .isEqualTo(
              new ReloadStatus(
                  filter.info().id(),
                  date,
                  Optional.empty(),
                  false,
                  false,
                  1,
                  2,
                  Optional.empty()));
    }
  }

  @Test
  void bytesThatAreAppendedLeaveTheMappedOnesServing() throws IOException {
    renameOnto(bytes(EXACT, FIRST));
    try (var filter = ReloadingFilter.follow(path, this, NEVER, unused -> true)) {
      Files.write(path, new byte[1], StandardOpenOption.APPEND);
      assertRefusedOnce(filter, "appended");
      assertThat(filter.status().lastRefusal()).containsInstanceOf(DamagedFilterException.class);
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it is too slow under Wine")
  void aThousandSwapsUnderFourThreadsGiveNoErrorWrongAnswerOrLeak() throws Exception {
    swapUnderFourThreads(1000);
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void norDoSwapsOfCopies() throws Exception {
    swapUnderFourThreads(50);
  }

  private void swapUnderFourThreads(int swaps) throws Exception {
    long[] both = Arrays.copyOf(SECOND, 1000);
    long[] withFirst = Arrays.copyOf(FIRST, 2000);
    System.arraycopy(both, 0, withFirst, 1000, 1000);
    List<byte[]> files = List.of(bytes(EXACT, withFirst), bytes(EXACT, SECOND));
    renameOnto(files.getLast());
    AtomicBoolean swapping = new AtomicBoolean(true);
    ReloadingFilter filter = ReloadingFilter.follow(path, this, NEVER, unused -> true);
    Runnable queries =
        () -> {
          while (swapping.get()) {
            assertFindsAll(filter, both);
            assertThat(filter.mayContain(Long.toString(both[0]))).isTrue();
            assertThat(countInBatch(filter, FIRST)).as("a batch is from one file").isIn(0L, 1000L);
            LockSupport.parkNanos(1); // Lets the swapping thread run where there are few cores.
          }
        };
    try (ExecutorService threads = Executors.newFixedThreadPool(4)) {
      List<Future<?>> readers =
          Stream.<Future<?>>generate(() -> threads.submit(queries)).limit(4).toList();
      try {
        for (int swap = 0; swap < swaps; swap++) {
          renameOnto(files.get(swap % 2));
          assertThat(filter.reload()).isTrue();
          assertThat(filter.mayContain(FIRST[0])).isEqualTo(swap % 2 == 0);
        }
      } finally {
        swapping.set(false);
      }
      for (Future<?> reader : readers) {
        reader.get();
      }
    }
    assertMappings(1);
    filter.close();
    filter.close();
    assertMappings(0);
    assertThatIllegalStateException().isThrownBy(() -> filter.mayContain(1));
    assertThat(filter.reload()).isFalse();
  }
}
