package io.mayhap;

import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.passes;
import static io.mayhap.testing.Filters.publish;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.mayhap.options.Family;
import io.mayhap.testing.Child;
import io.mayhap.testing.OwnProcess;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sharing a mapping, and giving it back. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class MappingTest {
  private static final int PROBES = 2_000_000;

  @TempDir Path folder;

  /** The kernel's figures for a process's mapping of a file, in KiB. */
  private static Map<String, Long> usage(Child child, Path file) throws IOException {
    Map<String, Long> usage = new HashMap<>();
    String name = file.toRealPath().toString();
    Files.readAllLines(Path.of("/proc/" + child.process().pid() + "/smaps")).stream()
        .dropWhile(line -> !line.endsWith(name))
        .skip(1)
        .takeWhile(line -> line.endsWith(" kB"))
        .map(line -> line.split(":? +", 0))
        .forEach(fields -> usage.put(fields[0], Long.parseLong(fields[1])));
    return usage;
  }

  @Test
  void twoProcessesShareOneCopyOfThePayload() throws Exception {
    Path path = publish(folder.resolve("f"), u64(Family.LINE).withBits(32), random(5_000_000, 1));
    long kibibytes = Files.size(path) / 1024;
    // Neither the heap nor direct buffers could hold the 20 MiB.
    List<String> command = Child.command(List.of("-Xmx12m"), Queries.class, path);
    try (Child first = Child.start(command);
        Child second = Child.start(command)) {
      assertThat(first.readLine()).isEqualTo(second.readLine()).containsOnlyDigits();
      for (Child child : List.of(first, second)) {
        Map<String, Long> usage = usage(child, path);
        assertThat(usage.get("Shared_Clean") + usage.get("Shared_Dirty"))
            .isGreaterThanOrEqualTo(kibibytes);
        assertThat(usage)
            .containsEntry("Private_Clean", 0L)
            .containsEntry("Private_Dirty", 0L)
            .containsEntry("Anonymous", 0L);
      }
    }
  }

  @Test
  void ribbon64AnswersAlikeFromOneFileWithAndWithoutTheVectorApi() throws Exception {
    Path path = publish(folder.resolve("f"), u64(Family.RIBBON64).withBits(11), random(200_000, 1));
    assertThat(ModuleLayer.boot().findModule("jdk.incubator.vector")).isEmpty();
    List<String> flags = List.of("--add-modules", "jdk.incubator.vector");
    try (Child vector = Child.start(Child.command(flags, Queries.class, path));
        FilterFile scalar = FilterFile.open(path)) {
      assertThat(vector.finish().lines()).endsWith(Long.toString(passes(scalar, PROBES)));
    }
  }

  @Test
  void ribbon64AnswersFromAnArrayOfLongsWithTheVectorApi() throws Exception {
    Path path = publish(folder.resolve("f"), u64(Family.RIBBON64), random(200_000, 1));
    List<String> flags = List.of("--add-modules", "jdk.incubator.vector");
    try (Child vector = Child.start(Child.command(flags, QueriesOfLongs.class, path));
        FilterFile scalar = FilterFile.open(path)) {
      assertThat(vector.finish().lines()).endsWith(Long.toString(passes(scalar, PROBES)));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void closingUnderLoadGivesRightAnswersOrIllegalStateException(boolean lazy) throws Exception {
    long[] keys = random(300_000, 1);
    Path path = publish(folder.resolve("f"), u64(Family.LINE), keys);
    try (ExecutorService threads = Executors.newFixedThreadPool(3)) {
      for (int round = 0; round < 30; round++) {
        FilterFile filter = lazy ? FilterFile.openLazily(path) : FilterFile.open(path);
        CountDownLatch started = new CountDownLatch(3);
        Runnable untilClosed =
            () -> {
              started.countDown();
              assertThatIllegalStateException()
                  .isThrownBy(
                      () ->
                          Stream.generate(() -> keys).forEach(all -> assertFindsAll(filter, all)));
            };
        List<Future<?>> readers =
            Stream.<Future<?>>generate(() -> threads.submit(untilClosed)).limit(3).toList();
        started.await();
        Thread.sleep(round % 5);
        filter.close();
        filter.close();
        for (Future<?> reader : readers) {
          reader.get();
        }
      }
    }
    assertThat(OwnProcess.mappings(folder)).isZero();
  }

  @Test
  void aHundredThousandOpeningsLeaveNoMappingOrDescriptor() throws IOException {
    Path path = publish(folder.resolve("f"), u64(Family.LINE), new long[] {1});
    Path damaged = Files.write(folder.resolve("damaged"), new byte[] {1, 2, 3});
    for (int i = 0; i < 100_000; i++) {
      (i % 2 == 0 ? FilterFile.open(path) : FilterFile.openLazily(path)).close();
    }
    assertThatIOException().isThrownBy(() -> FilterFile.open(damaged));
    try (FilterFile last = FilterFile.open(path)) {
      assertThat(last.mayContain(1)).isTrue();
      assertThat(OwnProcess.mappings(folder)).isOne();
      assertThat(OwnProcess.descriptors(folder)).isEmpty();
    }
  }

  /** Finds the first keys, prints how many absent ones pass, and waits with the file open. */
  static final class Queries {
    private Queries() {}

    public static void main(String[] arguments) throws IOException {
      try (FilterFile filter = FilterFile.open(Path.of(arguments[0]))) {
        assertFindsAll(filter, random(200_000, 1));
        System.out.println(passes(filter, PROBES));
        System.in.readAllBytes();
      }
    }
  }

  /** Asks the same of a copy that lies in a {@code long[]}. */
  static final class QueriesOfLongs {
    private QueriesOfLongs() {}

    public static void main(String[] arguments) throws IOException {
      byte[] file = Files.readAllBytes(Path.of(arguments[0]));
      MemorySegment words = MemorySegment.ofArray(new long[Math.ceilDiv(file.length, Long.BYTES)]);
      words.copyFrom(MemorySegment.ofArray(file));
      try (FilterFile filter = FilterFile.wrap(words.asSlice(0, file.length))) {
        assertFindsAll(filter, random(200_000, 1));
        System.out.println(passes(filter, PROBES));
      }
    }
  }
}
