package io.mayhap.bench.system;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.bench.filters.Cache;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.bench.system.Space.Rate;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;

/** One build of very many keys at 16 bits in a capped heap, and a check of every key. */
public record Scale(
    long fileBytes, double nanosPerKey, Peaks peaks, long missing, double stated, Rate measured) {
  private static final List<String> HEAP_CAP = List.of("-Xmx768m");
  private static final long BUDGET = 512L << 20;
  private static final int BATCH = 1 << 16;
  private static final long SAMPLE_NANOS = 20_000_000;
  private static final int ENOUGH_PASSES = 1_000;

  /** The spilled keys, the file, a second copy of it while it is assembled, and some slack. */
  private static final int DISK_BYTES_PER_KEY = 13;

  /** The most anonymous memory and unlinked temporary files, in bytes, seen during the build. */
  public record Peaks(long anonymous, long temporary) {}

  /** Returns how many keys the free disk space has room for. */
  public static long keysThatFit() throws IOException {
    return Files.getFileStore(Cache.folder()).getUsableSpace() / DISK_BYTES_PER_KEY;
  }

  /** Measures in a new JVM. */
  public static Scale of(long keys) throws IOException {
    return Jvm.await(Jvm.start(HEAP_CAP, Scale.class, keys), Scale.class);
  }

  /** Takes a number of keys. */
  public static void main(String[] args) throws IOException {
    long keys = Long.parseLong(args[0]);
    Path file = Cache.folder().resolve("scale.mayhap");
    var options = new Mayhap(Family.LINE, 16).options(KeyType.U64).withMemory(BUDGET);
    var built = new CompletableFuture<Long>();
    var peaks = CompletableFuture.supplyAsync(() -> peaksUntil(built));
    long start = System.nanoTime();
    try (var builder = FilterBuilder.to(file, options)) {
      builder.addAll(Keys.members(keys));
      builder.finish();
    }
    built.complete(System.nanoTime() - start);
    try (var filter = FilterFile.open(file)) {
      long missing =
          LongStream.range(0, Math.ceilDiv(keys, BATCH))
              .parallel()
              .map(batch -> missing(filter, batch * BATCH, keys))
              .sum();
      Jvm.reply(
          new Scale(
              filter.info().fileBytes(),
              (double) built.join() / keys,
              peaks.join(),
              missing,
              filter.info().falsePositiveRate(),
              Rate.NONE.extended(Mayhap.subject(filter), ENOUGH_PASSES, Long.MAX_VALUE)));
    } finally {
      Files.delete(file);
    }
  }

  private static long missing(FilterFile filter, long first, long keys) {
    long[] members = new long[(int) Math.min(BATCH, keys - first)];
    Arrays.setAll(members, i -> Keys.member(first + i));
    boolean[] answers = new boolean[members.length];
    filter.mayContain(members, answers);
    long missing = 0;
    for (boolean found : answers) {
      missing += found ? 0 : 1;
    }
    return missing;
  }

  private static Peaks peaksUntil(CompletableFuture<?> end) {
    long anonymous = 0;
    long temporary = 0;
    try {
      do {
        LockSupport.parkNanos(SAMPLE_NANOS);
        anonymous = Math.max(anonymous, Proc.status("RssAnon"));
        temporary = Math.max(temporary, Proc.unlinkedBytes());
      } while (!end.isDone());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Peaks(anonymous, temporary);
  }
}
