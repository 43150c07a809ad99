package io.mayhap;

import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.publish;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.options.Family;
import io.mayhap.testing.Child;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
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
    "LINE, java.base",
    "GBF, java.base",
    "RIBBON64, jdk.incubator.vector",
    "RIBBON128, java.base"
  })
  void aCompiledLoopStopsWithoutAWrongAnswer(Family family, String module) throws Exception {
    List<String> flags = List.of("--add-modules", module);
    try (Child child = Child.start(Child.command(flags, HotLoop.class, folder, family.name()))) {
      assertThat(child.finish()).endsWith("0 wrong answers");
    }
  }

  @Test
  void theJvmSurvivesAChangeDuringVerification() throws Exception {
    try (Child child = Child.start(Verifying.class, folder)) {
      assertThat(child.finish()).isEqualTo("survived");
    }
  }

  /** Overwrites the file under a loop that the JIT has compiled, with and without cutting it. */
  static final class HotLoop {
    private static final AtomicLong wrong = new AtomicLong();
    private static final AtomicLong passes = new AtomicLong();

    private HotLoop() {}

    public static void main(String[] arguments) throws Exception {
      Family family = Family.valueOf(arguments[1]);
      byte[] original = bytes(u64(family), KEYS);
      byte[] other = other(family);
      for (int round = 0; round < 12; round++) {
        Path path = Files.write(Path.of(arguments[0], "f" + round), original);
        try (FilterFile filter = FilterFile.open(path)) {
          passes.set(0);
          Thread reader =
              Thread.ofPlatform()
                  .uncaughtExceptionHandler(HotLoop::ended)
                  .start(() -> query(filter));
          while (passes.get() < (round == 0 ? 40 : 3) && reader.isAlive()) {
            Thread.sleep(1);
          }
          switch (round % 3) {
            case 0 -> Files.write(path, other);
            case 1 -> Files.write(path, other, WRITE);
            default -> Files.write(path, new byte[0]);
          }
          reader.join();
        }
      }
      System.out.println(wrong + " wrong answers");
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
    }
  }

  /** Opens a file that another thread keeps cutting and rewriting, until it has caught it often. */
  static final class Verifying {
    private Verifying() {}

    public static void main(String[] arguments) throws Exception {
      byte[] content = bytes(u64(Family.LINE).withBits(32), random(1_000_000, 1));
      Path path = Files.write(Path.of(arguments[0], "f"), content);
      AtomicBoolean done = new AtomicBoolean();
      Thread writer =
          Thread.ofPlatform()
              .daemon()
              .start(
                  () -> {
                    try {
                      while (!done.get()) {
                        Files.write(path, content);
                        Thread.sleep(1);
                      }
                    } catch (IOException | InterruptedException e) {
                      throw new AssertionError(e);
                    }
                  });
      int caught = 0;
      for (int tries = 0; caught < 20 && tries < 2_000_000; tries++) {
        try {
          FilterFile.open(path).close();
        } catch (FilterFormatException e) {
          caught += e.getMessage().contains("while it was open") ? 1 : 0;
        } catch (IOException ignored) {
          // It was cut between measuring and mapping it.
        }
      }
      done.set(true);
      writer.join();
      System.out.println(caught > 0 ? "survived" : "never met the change");
    }
  }
}
