package io.mayhap.bench.system;

import io.mayhap.FilterFile;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Mayhap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Processes that query one file at the same time. */
public record Sharing(List<Sharer> processes) {
  private static final int WARM_UP_MILLIS = 2_000;
  private static final int TIMED_MILLIS = 1_000;
  private static final int BATCHES = 1024;
  private static final int BATCH = 4096;

  /** One process's speed, and its mapping's resident, proportional and anonymous bytes. */
  public record Sharer(double nanos, long hits, long resident, long share, long anonymous) {}

  /** Starts that many JVMs, which warm up until one agreed moment and are timed from there. */
  public static Sharing of(Path file, int count) throws IOException {
    long start = System.currentTimeMillis() + WARM_UP_MILLIS;
    List<Process> started = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      started.add(Jvm.start(List.of(), Sharing.class, file, start, i * BATCHES / count));
    }
    List<Sharer> processes = new ArrayList<>();
    for (Process process : started) {
      processes.add(Jvm.await(process, Sharer.class));
    }
    return new Sharing(processes);
  }

  /** Takes a file, the moment to start, and the batch of probes to begin with. */
  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0]);
    long moment = Long.parseLong(args[1]);
    int batch = Integer.parseInt(args[2]);
    try (var subject = Mayhap.subject(FilterFile.open(file))) {
      long[][] probes = Keys.probes(subject.filter().info().keys(), 50, BATCHES, BATCH);
      long hits = 0;
      while (System.currentTimeMillis() < moment) {
        hits += subject.loop(probes[batch++ % BATCHES]);
      }
      long resident = Proc.mapping(file, "Rss");
      long share = Proc.mapping(file, "Pss");
      long anonymous = Proc.mapping(file, "Anonymous");
      long queries = 0;
      long start = System.nanoTime();
      for (; System.currentTimeMillis() < moment + TIMED_MILLIS; queries += BATCH) {
        hits += subject.loop(probes[batch++ % BATCHES]);
      }
      double nanos = (double) (System.nanoTime() - start) / queries;
      Jvm.reply(new Sharer(nanos, hits, resident, share, anonymous));
    }
  }
}
