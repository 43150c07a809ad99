package io.mayhap.internal.build;

import io.mayhap.Progress;
import io.mayhap.internal.keys.KeyRules;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Takes 64-bit keys, and carries them through the steps to an assembled file. */
public final class Pipeline implements Closeable {
  private final Recipe recipe;
  private final SpillPool store;
  private final Partitions partitions;

  public Pipeline(Recipe recipe, SpillPool store) {
    this.recipe = recipe;
    this.store = store;
    this.partitions = new Partitions(store, recipe.routingOffset());
  }

  public void add(long key) throws IOException {
    partitions.add(key);
  }

  public void add(long[] keys, int from, int to) throws IOException {
    partitions.add(keys, from, to);
  }

  public void abandon(Throwable cause) {
    partitions.abandon(cause);
  }

  /** {@code rules} is asked once no more keys can come, since a key may complete them. */
  public Assembly solve(Supplier<KeyRules> rules, Progress progress) throws IOException {
    List<SpillBuffer> sorted = sort(partitions.finish(), progress);
    long keys = sorted.stream().mapToLong(SpillBuffer::hashes).sum();
    for (int bits = recipe.firstBits(keys); ; ) {
      Assembly assembly = new Assembly(recipe, rules.get(), keys, bits, store);
      var readers =
          sorted.stream()
              .map(recipe.mayRetry(keys) ? SpillBuffer::readAndKeep : SpillBuffer::drain)
              .iterator();
      HashCursor cursor = new HashCursor(readers, keys);
      new RangeSolver(PlanRanges.whole(assembly.plan()), cursor, keys, store, assembly, progress)
          .run();
      double rate = assembly.header().rate();
      if (recipe.accepts(rate, keys, bits)) {
        return assembly;
      }
      if (!recipe.mayRetry(keys)) {
        throw new AssertionError("a fixed rate was missed, and the keys are gone");
      }
      assembly.discard();
      bits = recipe.moreBits(keys, bits, rate);
    }
  }

  @Override
  public void close() throws IOException {
    partitions.close();
    store.close();
  }

  private List<SpillBuffer> sort(List<SpillBuffer> unsorted, Progress progress) throws IOException {
    long added = unsorted.stream().mapToLong(SpillBuffer::hashes).sum();
    long largest = unsorted.stream().mapToLong(SpillBuffer::hashes).max().orElseThrow();
    int threads = Workers.threadsFor(added, store.budget().threads());
    WorkingMemory memory = WorkingMemory.claim(threads * PartitionSorter.bytes(store, largest));
    try {
      return sort(unsorted, largest, threads, progress);
    } finally {
      memory.release();
    }
  }

  private List<SpillBuffer> sort(
      List<SpillBuffer> unsorted, long largest, int threads, Progress progress) throws IOException {
    SpillBuffer[] sorted = new SpillBuffer[unsorted.size()];
    AtomicInteger next = new AtomicInteger();
    AtomicInteger done = new AtomicInteger();
    List<Workers.Worker> workers = new ArrayList<>();
    for (int i = 0; i < threads; i++) {
      PartitionSorter sorter = new PartitionSorter(store, largest);
      workers.add(
          () -> {
            int partition = next.getAndIncrement();
            if (partition >= sorted.length) {
              return false;
            }
            sorted[partition] = sorter.sort(unsorted.get(partition));
            synchronized (done) {
              progress.update(Progress.Phase.SORTING, done.incrementAndGet(), sorted.length);
            }
            return true;
          });
    }
    Workers.run(workers);
    return List.of(sorted);
  }
}
