package io.mayhap.internal.build;

import io.mayhap.internal.container.Mixer;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes keys from any number of threads, and files their routing hashes by the top byte. Where keys
 * have values, each is two words here and in every array: the key, and then its value.
 */
final class Partitions {
  static final int COUNT = 256;

  private static final int SHIFT = Long.SIZE - Integer.numberOfTrailingZeros(COUNT);
  private static final int MAX_STAGES = 64;
  private static final int FIRST_STAGE_KEYS = 64;

  /** So many keys are sorted faster as one array. */
  private static final int FEW_KEYS = 1 << 15;

  /** A build that files fewer words at once is small, or short of memory. */
  private static final int FEWEST_FOR_SLAB = 1 << 16;

  private final long routingOffset;
  private final int words;
  private final int threads;
  private final int stagedKeys;
  private final SpillPool pool;
  private final List<Stage> stages = new ArrayList<>();

  /** Empty until a stage is full, since making them would be most of a small build's time. */
  private List<SpillBuffer> buffers = List.of();

  private volatile @Nullable Throwable loss;

  Partitions(SpillPool pool, long routingOffset, int words) {
    int processors = Runtime.getRuntime().availableProcessors();
    int stageCount = Math.min(MAX_STAGES, Integer.highestOneBit(4 * processors - 1));
    this.routingOffset = routingOffset;
    this.words = words;
    this.threads = Math.min(stageCount, pool.budget().threads());
    this.stagedKeys = pool.bufferBudget().stagedKeys(stageCount) & -words;
    this.pool = pool;
    for (int i = 0; i < stageCount; i++) {
      stages.add(new Stage());
    }
  }

  /** The value is dropped unless keys have values. */
  void add(long key, int value) throws IOException {
    try {
      stage().add(key, value);
    } catch (IOException | Error e) {
      throw lost(e);
    }
  }

  void add(long[] keys, int from, int to) throws IOException {
    try {
      share(keys, from, to);
    } catch (IOException | Error e) {
      throw lost(e);
    }
  }

  synchronized void abandon(Throwable cause) {
    loss = loss == null ? cause : loss;
  }

  /** Records a failure, so that it can be thrown on. */
  private IOException lost(Throwable failure) {
    abandon(failure);
    if (failure instanceof Error e) {
      throw e;
    }
    return (IOException) failure;
  }

  private void checkWhole() throws IOException {
    Losses.check(loss);
  }

  private void share(long[] keys, int from, int to) throws IOException {
    int sharers = Math.clamp((to - from) / (2 * stagedKeys), 1, threads);
    if (sharers == 1) {
      stage().add(keys, from, to);
      return;
    }
    AtomicLong next = new AtomicLong(from);
    Workers.Worker worker =
        () -> {
          long first = Math.min(to, next.getAndAdd(stagedKeys));
          stage().add(keys, (int) first, (int) Math.min(to, first + stagedKeys));
          return first < to;
        };
    Workers.run(Collections.nCopies(sharers, worker));
  }

  /**
   * Refuses further keys. If they are few and none was filed, it returns their hashes, in no order.
   */
  long @Nullable [] finishIfFew() throws IOException {
    long staged = 0;
    for (Stage stage : stages) {
      staged += stage.seal();
    }
    checkWhole();
    if (staged > FEW_KEYS || !filed().isEmpty()) {
      return null;
    }
    long[] all = new long[(int) staged];
    int count = 0;
    for (Stage stage : stages) {
      count += stage.moveTo(all, count);
    }
    return all;
  }

  /** Returns the partitions in order, after {@link #finishIfFew} has returned none. */
  List<SpillBuffer> finish() throws IOException {
    for (Stage stage : stages) {
      stage.finish();
    }
    return buffers();
  }

  void close() {
    stages.forEach(Stage::close);
    filed().forEach(SpillBuffer::forget);
  }

  private synchronized List<SpillBuffer> filed() {
    return buffers;
  }

  private synchronized List<SpillBuffer> buffers() {
    if (buffers.isEmpty()) {
      buffers = Stream.generate(() -> new SpillBuffer(pool)).limit(COUNT).toList();
    }
    return buffers;
  }

  private Stage stage() {
    return stages.get((int) Thread.currentThread().threadId() & (stages.size() - 1));
  }

  private void file(long[] hashes, int count) throws IOException {
    int[] ends = new int[COUNT];
    for (int i = 0; i < count; i += words) {
      ends[(int) (hashes[i] >>> SHIFT)] += words;
    }
    MemorySegment room = count < FEWEST_FOR_SLAB ? null : pool.fromSlab(count);
    long[] split = room == null ? new long[count] : (long[]) room.heapBase().orElseThrow();
    int start = room == null ? 0 : (int) (room.address() / Long.BYTES);
    for (int partition = 0, at = start; partition < COUNT; partition++) {
      int size = ends[partition];
      ends[partition] = at;
      at += size;
    }
    scatter(hashes, count, split, ends);

    List<SpillBuffer> targets = buffers();
    for (int partition = 0; partition < COUNT; start = ends[partition++]) {
      // Outside a slab each has its own array, which is freed when it alone is spilled.
      targets
          .get(partition)
          .append(
              room == null
                  ? MemorySegment.ofArray(Arrays.copyOfRange(split, start, ends[partition]))
                  : MemorySegment.ofArray(split)
                      .asSlice(
                          (long) start * Long.BYTES,
                          (long) (ends[partition] - start) * Long.BYTES));
    }
  }

  private void scatter(long[] hashes, int count, long[] target, int[] next) {
    for (int i = 0; words == 1 && i < count; i++) {
      target[next[(int) (hashes[i] >>> SHIFT)]++] = hashes[i];
    }
    for (int i = 0; words == 2 && i < count; i += 2) {
      int partition = (int) (hashes[i] >>> SHIFT);
      target[next[partition]++] = hashes[i];
      target[next[partition]++] = hashes[i + 1];
    }
  }

  /** Hashes on their way to the buffers. Threads mostly have one each, so its lock is free. */
  private final class Stage {
    private long[] hashes = {};
    private int count;
    private boolean closed;

    synchronized void add(long key, int value) throws IOException {
      if (count == hashes.length || closed) {
        makeRoom(words);
      }
      hashes[count++] = Mixer.scatter(key + routingOffset);
      if (words == 2) {
        hashes[count++] = value;
      }
    }

    synchronized void add(long[] keys, int from, int to) throws IOException {
      checkOpen();
      for (int at = from; at < to; ) {
        if (count == hashes.length) {
          makeRoom(to - at);
        }
        int taken = Math.min(to - at, hashes.length - count);
        hashInto(hashes, count, keys, at, taken);
        count += taken;
        at += taken;
      }
    }

    /** Refuses further keys, and returns how many it holds. */
    synchronized int seal() {
      checkOpen();
      closed = true;
      return count;
    }

    synchronized int moveTo(long[] target, int first) {
      int moved = count;
      System.arraycopy(hashes, 0, target, first, moved);
      close();
      return moved;
    }

    synchronized void finish() throws IOException {
      flush();
      close();
    }

    synchronized void close() {
      closed = true;
      count = 0;
      hashes = new long[0];
    }

    private void hashInto(long[] target, int first, long[] keys, int from, int taken) {
      for (int i = 0; i < taken; i++) {
        target[first + i] = Mixer.scatter(keys[from + i] + routingOffset);
      }
      // Putting the values back keeps a plain build's loop as simple as it can be.
      for (int i = 1; words == 2 && i < taken; i += 2) {
        target[first + i] = keys[from + i];
      }
    }

    private void makeRoom(int wanted) throws IOException {
      checkOpen();
      if (hashes.length == stagedKeys) {
        flush();
      } else {
        long grown = Math.max(2L * count, (long) count + wanted);
        hashes = Arrays.copyOf(hashes, Math.clamp(grown, FIRST_STAGE_KEYS, stagedKeys));
      }
    }

    private void flush() throws IOException {
      checkWhole();
      try {
        if (count > 0) {
          file(hashes, count);
        }
      } catch (Throwable e) {
        // Recorded under the lock, so that no other thread can finish in between.
        abandon(e);
        throw e;
      }
      count = 0;
    }

    private void checkOpen() {
      if (closed) {
        throw new IllegalStateException("the builder is finished or closed");
      }
    }
  }
}
