package io.mayhap.bench.system;

import io.mayhap.FilterFile;
import io.mayhap.ReloadingFilter;
import io.mayhap.bench.filters.Cache;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.openjdk.jmh.util.SampleBuffer;

/** A {@link ReloadingFilter} whose path is given each of two files in turn, under queries. */
public final class Swaps {
  private static final int THREADS = 4;
  private static final int PROBES = 1 << 20;

  /** What the query threads saw, and the mappings left after the filter was closed. */
  public record Result(
      int swaps, long queries, long wrong, long errors, long leaked, Latency latency) {}

  /** Nanoseconds for one query, with the clock's own cost. */
  public record Latency(double median, double p9999, double max) {}

  private final ReloadingFilter filter;
  private final long[] probes;
  private final boolean[] expected;
  private final LongAdder wrong = new LongAdder();
  private final LongAdder errors = new LongAdder();
  private final SampleBuffer latencies = new SampleBuffer();
  private volatile boolean swapping = true;

  /** Keeps the probes on which both files agree, so that each has one right answer. */
  private Swaps(ReloadingFilter filter, List<Path> files) throws IOException {
    this.filter = filter;
    try (var one = FilterFile.open(files.get(0));
        var other = FilterFile.open(files.get(1))) {
      probes =
          Arrays.stream(Keys.probes(one.info().keys(), 50, 1, PROBES)[0])
              .filter(key -> one.mayContain(key) == other.mayContain(key))
              .toArray();
      expected = new boolean[probes.length];
      one.mayContain(probes, expected);
    }
  }

  /** Measures in a new JVM. */
  public static Result of(int keys, int swaps) throws IOException {
    return Jvm.await(Jvm.start(List.of(), Swaps.class, keys, swaps), Result.class);
  }

  /** Takes a number of keys and a number of swaps. */
  public static void main(String[] args) throws IOException, InterruptedException {
    int keys = Integer.parseInt(args[0]);
    int swaps = Integer.parseInt(args[1]);
    List<Path> files =
        List.of(
            Mayhap.DEFAULT.file(KeyType.U64, keys),
            Mayhap.DEFAULT.file(KeyType.U64, keys * 11L / 10));
    Path folder = Files.createTempDirectory(Cache.folder(), "swaps");
    Path path = folder.resolve("current.mayhap");
    publish(files.get(0), path);
    Swaps run;
    try (var filter = Mayhap.follow(path)) {
      run = new Swaps(filter, files);
      run.swapUnderQueries(files, path, swaps);
    }
    long leaked = Proc.mappingsUnder(folder);
    Files.delete(path);
    Files.delete(folder);
    var times = run.latencies.getStatistics(1);
    var latency = new Latency(times.getPercentile(50), times.getPercentile(99.99), times.getMax());
    Jvm.reply(new Result(swaps, times.getN(), run.wrong.sum(), run.errors.sum(), leaked, latency));
  }

  private void swapUnderQueries(List<Path> files, Path path, int swaps)
      throws IOException, InterruptedException {
    List<Thread> threads = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      int first = i * probes.length / THREADS;
      threads.add(Thread.ofPlatform().daemon().start(() -> query(first)));
    }
    for (int swap = 1; swap <= swaps; swap++) {
      long keysBefore = filter.info().keys();
      publish(files.get(swap % 2), path);
      filter.reload();
      if (filter.info().keys() == keysBefore) {
        throw new IllegalStateException("swap " + swap + " was not taken up");
      }
    }
    swapping = false;
    for (Thread thread : threads) {
      thread.join();
    }
  }

  private void query(int first) {
    var times = new SampleBuffer();
    for (int i = first; swapping; i = (i + 1) % probes.length) {
      long start = System.nanoTime();
      try {
        if (filter.mayContain(probes[i]) != expected[i]) {
          wrong.increment();
        }
      } catch (RuntimeException | InternalError ignored) {
        errors.increment();
      }
      times.add(System.nanoTime() - start);
    }
    synchronized (latencies) {
      latencies.addAll(times);
    }
  }

  static void publish(Path file, Path path) throws IOException {
    Path next = Files.createLink(path.resolveSibling("next"), file);
    Files.move(next, path, StandardCopyOption.ATOMIC_MOVE);
  }
}
