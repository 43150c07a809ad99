package io.mayhap.bench.system;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.sun.management.ThreadMXBean;
import io.mayhap.ReloadingFilter;
import io.mayhap.bench.filters.BlockedNames;
import io.mayhap.bench.filters.Cache;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.LongAdder;

/** What reloading a block list does to the heap, while threads ask it about names. */
public final class ReloadHeap {
  private static final int THREADS = 2;
  private static final int QUERIES = 1 << 16;
  private static final int WARM_UP_RELOADS = 10;

  /**
   * All but the counts are bytes.
   *
   * @param before the live heap before the reloads
   * @param peak the most that was live during one, while both files were open
   * @param after the live heap after them
   * @param allocated what one reload allocates
   */
  public record Result(
      int reloads, long queries, long before, long peak, long after, double allocated) {}

  private final List<Path> files;
  private final Path path;
  private final byte[][] names;
  private final LongAdder queries = new LongAdder();
  private volatile boolean reloading = true;
  private boolean weighing;
  private long peak;
  private int published;

  private ReloadHeap(BlockedNames list, Path path) throws IOException {
    this.files = files(list);
    this.path = path;
    this.names =
        Arrays.stream(list.queries(1, QUERIES)[0])
            .map(name -> name.getBytes(US_ASCII))
            .toArray(byte[][]::new);
  }

  /** Measures in a new JVM. */
  public static Result of(BlockedNames list, int reloads) throws IOException {
    files(list);
    return Jvm.await(Jvm.start(Heap.FLAGS, ReloadHeap.class, list.count(), reloads), Result.class);
  }

  /** Takes a number of names and a number of reloads. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createTempDirectory(Cache.folder(), "reloads");
    Path path = folder.resolve("current.mayhap");
    var run = new ReloadHeap(new BlockedNames(Integer.parseInt(args[0])), path);
    Jvm.reply(run.underQueries(Integer.parseInt(args[1])));
    Files.delete(path);
    Files.delete(folder);
  }

  private static List<Path> files(BlockedNames list) throws IOException {
    return List.of(list.file(), new BlockedNames(list.count() + 1).file());
  }

  private Result underQueries(int reloads) throws IOException {
    publishNext();
    try (var filter =
        ReloadingFilter.follow(
            path, Throwable::printStackTrace, Duration.ofDays(1), unused -> weigh())) {
      List<CompletableFuture<Void>> askers = new ArrayList<>();
      for (int i = 0; i < THREADS; i++) {
        askers.add(
            CompletableFuture.runAsync(() -> ask(filter), Thread.ofPlatform().daemon()::start));
      }
      Result result = measure(filter, reloads);
      reloading = false;
      askers.forEach(CompletableFuture::join);
      return result;
    }
  }

  private Result measure(ReloadingFilter filter, int reloads) throws IOException {
    var threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    reload(filter, WARM_UP_RELOADS);
    long allocated = -threads.getCurrentThreadAllocatedBytes();
    reload(filter, WARM_UP_RELOADS);
    allocated += threads.getCurrentThreadAllocatedBytes();

    long before = Heap.liveBytes();
    queries.reset();
    weighing = true;
    reload(filter, reloads);
    long after = Heap.liveBytes();
    return new Result(
        reloads, queries.sum(), before, peak, after, (double) allocated / WARM_UP_RELOADS);
  }

  private void reload(ReloadingFilter filter, int times) throws IOException {
    for (int i = 0; i < times; i++) {
      publishNext();
      if (!filter.reload()) {
        throw new IllegalStateException("a new file was not taken up");
      }
    }
  }

  private void publishNext() throws IOException {
    Swaps.publish(files.get(published++ % files.size()), path);
  }

  /** As the test of each new file, this runs while the old one still serves. */
  private boolean weigh() {
    if (weighing) {
      peak = Math.max(peak, Heap.liveBytes());
    }
    return true;
  }

  private void ask(ReloadingFilter filter) {
    while (reloading) {
      int blocked = 0;
      for (byte[] name : names) {
        blocked += filter.mayContain(name) ? 1 : 0;
      }
      if (blocked == 0) {
        throw new IllegalStateException("no name was blocked");
      }
      queries.add(names.length);
    }
  }
}
