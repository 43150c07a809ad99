package io.mayhap.internal.build;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One build's 64-bit keys, from when they are added until they are sorted. It owns their memory.
 */
public final class Pipeline implements Closeable {
  private static final int PAIRS_AT_ONCE = 1 << 10;

  private final SpillPool pool;
  private final Partitions partitions;
  private final int words;

  /** What keys get that are added without one. */
  private final int value;

  public Pipeline(Recipe recipe, SpillPool pool) {
    this(pool, new Partitions(pool, recipe.routingOffset(), 1), 1, 0);
  }

  private Pipeline(SpillPool pool, Partitions partitions, int words, int value) {
    this.pool = pool;
    this.partitions = partitions;
    this.words = words;
    this.value = value;
  }

  /** A pipeline in which each key has a value, which is not negative. See {@link Values}. */
  public static Pipeline ofPairs(Recipe recipe, SpillPool pool) {
    return new Pipeline(pool, new Partitions(pool, recipe.routingOffset(), 2), 2, 0);
  }

  /** The same pipeline of pairs, for keys that all have one value. */
  public Pipeline withValue(int value) {
    return new Pipeline(pool, partitions, words, value);
  }

  /** Any thread may add keys. Throws UncheckedIOException if they cannot be spilled. */
  public void add(long key) {
    add(key, value);
  }

  public void add(long key, int value) {
    try {
      partitions.add(key, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  /** Adds {@code keys[0, count)}. */
  public void add(long[] keys, int count) {
    if (words == 1 || count == 0) {
      addWords(keys, count);
      return;
    }
    long[] pairs = new long[2 * Math.min(count, PAIRS_AT_ONCE)];
    for (int from = 0, taken; from < count; from += taken) {
      taken = Math.min(count - from, PAIRS_AT_ONCE);
      for (int i = 0; i < taken; i++) {
        pairs[2 * i] = keys[from + i];
        pairs[2 * i + 1] = value;
      }
      addPairs(pairs, 2 * taken);
    }
  }

  /** Adds the first words, which are keys and their values in turn. */
  public void addPairs(long[] pairs, int count) {
    addWords(pairs, count);
  }

  private void addWords(long[] array, int count) {
    Objects.checkFromIndexSize(0, count, array.length);
    try {
      partitions.add(array, 0, count);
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
    return sort(null, progress);
  }

  /** The same, after each value has been replaced by its entry of the array, if there is one. */
  public SortedKeys sort(int @Nullable [] newValues, StepListener progress) throws IOException {
    long[] few = partitions.finishIfFew();
    List<SpillBuffer> unsorted = few == null ? partitions.finish() : List.of(new SpillBuffer(pool));
    if (few != null) {
      unsorted.getFirst().append(MemorySegment.ofArray(few));
    }
    long added = SpillBuffer.hashes(unsorted);
    long largest = unsorted.stream().mapToLong(SpillBuffer::hashes).max().orElseThrow();
    int threads = Workers.threadsFor(added, pool.budget().threads());
    WorkingMemory memory = WorkingMemory.claim(threads * PartitionSorter.bytes(pool, largest));
    try {
      List<PartitionSorter> sorters =
          Stream.generate(() -> new PartitionSorter(pool, largest, words, newValues))
              .limit(threads)
              .toList();
      return sort(unsorted, sorters, progress);
    } finally {
      memory.release();
    }
  }

  @Override
  public void close() throws IOException {
    partitions.close();
    pool.close();
  }

  private SortedKeys sort(
      List<SpillBuffer> unsorted, List<PartitionSorter> sorters, StepListener progress)
      throws IOException {
    SpillBuffer[] sorted = new SpillBuffer[unsorted.size()];
    AtomicInteger next = new AtomicInteger();
    AtomicInteger done = new AtomicInteger();
    AtomicLong count = new AtomicLong();
    List<Workers.Worker> workers = new ArrayList<>();
    for (PartitionSorter sorter : sorters) {
      workers.add(
          () -> {
            int partition = next.getAndIncrement();
            if (partition >= sorted.length) {
              return false;
            }
            sorted[partition] = sorter.sort(unsorted.get(partition));
            count.addAndGet(PartitionSorter.countHashes(sorted[partition], words));
            synchronized (done) {
              progress.update(done.incrementAndGet(), sorted.length);
            }
            return true;
          });
    }
    Workers.run(workers);
    return new SortedKeys(pool, List.of(sorted), words, count.get());
  }
}
