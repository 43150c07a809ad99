package io.mayhap;

import static io.mayhap.testing.Filters.u64;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.options.Family;
import io.mayhap.testing.Child;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class SharedHeapTest {
  private static final int BUILDERS = 64;

  /** The first case outgrows the heap as it gathers keys, and the second as it solves. */
  @ParameterizedTest
  @CsvSource({"LINE, 130000", "RIBBON128, 60000"})
  void sixtyFourBuildersWithDefaultOptionsShareASmallHeap(Family family, long keys)
      throws Exception {
    List<String> flags = List.of("-Xmx64m", "-XX:+ExitOnOutOfMemoryError");
    try (Child child = Child.start(Child.command(flags, Together.class, family.name(), keys))) {
      assertThat(child.finish()).isEqualTo(Long.toString(BUILDERS * keys));
    }
  }

  /** No builder finishes before all have their keys. */
  static final class Together {
    private Together() {}

    public static void main(String[] arguments) throws Exception {
      FilterOptions options = u64(Family.valueOf(arguments[0]));
      Phaser filled = new Phaser(BUILDERS);
      Callable<Long> build =
          () -> {
            try (var builder = FilterBuilder.to(OutputStream.nullOutputStream(), options)) {
              builder.addAll(LongStream.range(0, Long.parseLong(arguments[1])));
              filled.arriveAndAwaitAdvance();
              return builder.finish().keys();
            } finally {
              filled.forceTermination();
            }
          };
      long keys = 0;
      try (ExecutorService threads = Executors.newFixedThreadPool(BUILDERS)) {
        for (Future<Long> built : threads.invokeAll(Collections.nCopies(BUILDERS, build))) {
          keys += built.get();
        }
      }
      System.out.println(keys);
    }
  }
}
