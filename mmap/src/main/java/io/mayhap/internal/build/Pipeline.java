package io.mayhap.internal.build;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * One build's 64-bit keys, from when they are added until they are sorted. It owns their memory.
 */
public final class Pipeline implements Closeable {
  private final SpillPool pool;
  private final Partitions partitions;

  public Pipeline(Recipe recipe, SpillPool pool) {
    this.pool = pool;
    this.partitions = new Partitions(pool, recipe.routingOffset());
  }

  /** Any thread may add keys. Throws UncheckedIOException if they cannot be spilled. */
  public void add(long key) {
    try {
      partitions.add(key);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  /** Adds {@code keys[0, count)}. */
  public void add(long[] keys, int count) {
    Objects.checkFromIndexSize(0, count, keys.length);
    try {
      partitions.add(keys, 0, count);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  /** Throws if keys are refused. */
  public void checkOpen() {
    add(new long[0], 0);
  }

  /** Makes {@link #sort} fail, because keys were lost. */
  public void abandon(Throwable cause) {
    partitions.abandon(cause);
  }

  /** Refuses further keys, and puts the distinct ones in order. */
  public SortedKeys sort(StepListener progress) throws IOException {
    long[] few = partitions.finishIfFew();
    if (few == null) {
      return new SortedKeys(pool, sort(partitions.finish(), progress));
    }
    SpillBuffer sorted = new SpillBuffer(pool);
    sorted.append(few, HashSort.sortDistinct(few, few.length, new long[few.length]));
    progress.update(1, 1);
    return new SortedKeys(pool, List.of(sorted));
  }

  @Override
  public void close() throws IOException {
    partitions.close();
    pool.close();
  }

  private List<SpillBuffer> sort(List<SpillBuffer> unsorted, StepListener progress)
      throws IOException {
    long added = SpillBuffer.hashes(unsorted);
    long largest = unsorted.stream().mapToLong(SpillBuffer::hashes).max().orElseThrow();
    int threads = Workers.threadsFor(added, pool.budget().threads());
    WorkingMemory memory = WorkingMemory.claim(threads * PartitionSorter.bytes(pool, largest));
    try {
      return sort(unsorted, largest, threads, progress);
    } finally {
      memory.release();
    }
  }

  private List<SpillBuffer> sort(
      List<SpillBuffer> unsorted, long largest, int threads, StepListener progress)
      throws IOException {
    SpillBuffer[] sorted = new SpillBuffer[unsorted.size()];
    AtomicInteger next = new AtomicInteger();
    AtomicInteger done = new AtomicInteger();
    List<Workers.Worker> workers = new ArrayList<>();
    for (int i = 0; i < threads; i++) {
      PartitionSorter sorter = new PartitionSorter(pool, largest);
      workers.add(
          () -> {
            int partition = next.getAndIncrement();
            if (partition >= sorted.length) {
              return false;
            }
            sorted[partition] = sorter.sort(unsorted.get(partition));
            synchronized (done) {
              progress.update(done.incrementAndGet(), sorted.length);
            }
            return true;
          });
    }
    Workers.run(workers);
    return List.of(sorted);
  }
}
