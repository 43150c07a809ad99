package io.mayhap;

import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.publish;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static java.nio.channels.FileChannel.MapMode.READ_ONLY;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.options.Family;
import io.mayhap.testing.Child;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What {@code cp new old} does to those who have the old file open. */
@DisabledOnOs(OS.WINDOWS)
class ChangedInPlaceTest {
  private static final long[] KEYS = random(300_000, 1);

  @TempDir Path folder;

  private static byte[] other(Family family) {
    return bytes(u64(family), random(310_000, 2));
  }

  @ParameterizedTest
  @EnumSource
  void aMappedReaderRefusesToAnswerAndAPrivateCopyGoesOn(Family family) throws IOException {
    Path path = Files.write(folder.resolve("f"), bytes(u64(family), KEYS));
    try (FilterFile eager = FilterFile.open(path);
        FilterFile lazy = FilterFile.openLazily(path);
        FilterFile copy = FilterFile.load(path)) {
      assertFindsAll(lazy, KEYS);
      Files.write(path, other(family));
      for (FilterFile mapped : List.of(eager, lazy)) {
        for (int i = 0; i < 500; i++) {
          long key = KEYS[i];
          assertThatThrownBy(() -> mapped.mayContain(key))
              .isInstanceOf(UncheckedIOException.class)
              .hasCauseInstanceOf(DamagedFilterException.class);
        }
        assertThatThrownBy(() -> mapped.mayContain(KEYS, new boolean[KEYS.length]))
            .isInstanceOf(UncheckedIOException.class);
      }
      assertThatThrownBy(() -> eager.mayContain(1))
          .hasMessageContaining("overwritten while it was open");
      assertFindsAll(copy, KEYS);
    }
  }

  @Test
  void aRenameDoesNotTroubleAReader() throws IOException {
    Path path = publish(folder.resolve("f"), u64(Family.LINE), KEYS);
    try (FilterFile old = FilterFile.open(path)) {
      publish(path, u64(Family.GBF), new long[] {1});
      assertFindsAll(old, KEYS);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "SLIDE, java.base",
    "LINE, java.base",
    "GBF, java.base",
    "RIBBON64, jdk.incubator.vector",
    "RIBBON128, java.base"
  })
  void aCompiledLoopStopsWithoutAWrongAnswer(Family family, String module) throws Exception {
    List<String> flags = List.of("--add-modules", module);
    try (Child child = Child.start(Child.command(flags, HotLoop.class, folder, family.name()))) {
      assertThat(child.finish()).endsWith("12 running loops were stopped, with 0 wrong answers");
    }
  }

  @Test
  void theJvmSurvivesAChangeDuringVerification() throws Exception {
    try (Child child = Child.start(Verifying.class, folder)) {
      assertThat(child.finish()).isEqualTo("survived 20 cuts within a verification");
    }
  }

  /** Overwrites the file under a loop that the JIT has compiled, with and without cutting it. */
  static final class HotLoop {
    private static final AtomicLong wrong = new AtomicLong();
    private static final AtomicLong passes = new AtomicLong();
    private static final AtomicBoolean changing = new AtomicBoolean();
    private static final AtomicLong stopped = new AtomicLong();

    private HotLoop() {}

    public static void main(String[] arguments) throws Exception {
      Family family = Family.valueOf(arguments[1]);
      byte[] original = bytes(u64(family), KEYS);
      byte[] other = other(family);
      for (int round = 0; round < 12; round++) {
        Path path = Files.write(Path.of(arguments[0], "f" + round), original);
        try (FilterFile filter = FilterFile.open(path)) {
          passes.set(0);
          changing.set(false);
          Thread reader =
              Thread.ofPlatform()
                  .uncaughtExceptionHandler(HotLoop::ended)
                  .start(() -> query(filter));
          while (passes.get() < (round == 0 ? 40 : 3) && reader.isAlive()) {
            Thread.sleep(1);
          }
          changing.set(true);
          switch (round % 3) {
            case 0 -> Files.write(path, other);
            case 1 -> Files.write(path, other, WRITE);
            default -> Files.write(path, new byte[0]);
          }
          reader.join();
        }
      }
      System.out.println(stopped + " running loops were stopped, with " + wrong + " wrong answers");
    }

    private static void query(FilterFile filter) {
      while (wrong.get() == 0) {
        for (long key : KEYS) {
          if (!filter.mayContain(key)) {
            wrong.incrementAndGet();
          }
        }
        passes.incrementAndGet();
      }
    }

    private static void ended(Thread thread, Throwable cause) {
      if (!(cause instanceof UncheckedIOException || cause instanceof InternalError)) {
        System.out.println(thread + " ended with " + cause);
        Runtime.getRuntime().halt(1);
      }
      stopped.addAndGet(changing.get() ? 1 : 0);
    }
  }

  /**
   * Cuts a file under a thread that keeps verifying it. That thread does nothing else, so each cut
   * falls within a verification or just before the next, however the two are scheduled.
   */
  static final class Verifying {
    private static final int CUTS = 20;

    private Verifying() {}

    public static void main(String[] arguments) throws Exception {
      byte[] content = bytes(u64(Family.LINE).withBits(32), random(1_000_000, 1));
      Path path = Path.of(arguments[0], "f");
      int met = 0;
      for (int cut = 0; cut < CUTS; cut++) {
        Files.write(path, content);
        try (FileChannel file = FileChannel.open(path, READ, WRITE);
            Arena arena = Arena.ofShared()) {
          MemorySegment mapped = file.map(READ_ONLY, 0, content.length, arena);
          CountDownLatch verified = new CountDownLatch(1);
          FutureTask<String> refusal = new FutureTask<>(() -> untilRefused(mapped, verified));
          Thread.ofPlatform().start(refusal);
          verified.await();
          LockSupport.parkNanos(50_000L * cut);
          file.truncate(cut % 2 == 0 ? 0 : (long) content.length * cut / CUTS);
          met += refusal.get().contains("while it was open") ? 1 : 0;
        }
      }
      System.out.println("survived " + met + " cuts within a verification");
    }

    private static String untilRefused(MemorySegment mapped, CountDownLatch verified) {
      try {
        while (true) {
          FilterFile.wrap(mapped).close();
          verified.countDown();
        }
      } catch (FilterFormatException e) {
        return e.getMessage();
      } finally {
        verified.countDown();
      }
    }
  }
}
