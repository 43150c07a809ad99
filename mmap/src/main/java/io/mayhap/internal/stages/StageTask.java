package io.mayhap.internal.stages;

import io.mayhap.internal.build.Budget;
import io.mayhap.internal.build.PartitionSorter;
import io.mayhap.internal.build.SpillBuffer;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.disk.Disk;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.OptionalLong;

/** The memory of one task with one thread, and the hashes in it. What does not fit goes to disk. */
public final class StageTask implements Closeable {
  private static final int BATCH_HASHES = 1 << 12;

  final SpillPool pool;
  SpillBuffer hashes;
  private final long[] singles = new long[BATCH_HASHES];
  private int singleCount;

  /** The limit is raised to the least that a build needs. */
  public StageTask(long memoryLimit, Path tempDir) {
    long bytes = Budget.of(OptionalLong.of(memoryLimit), 1).bytes();
    this.pool =
        new SpillPool(new Budget(Math.max(Budget.MIN_BYTES, bytes), 1), tempDir, new Disk());
    this.hashes = new SpillBuffer(pool);
  }

  /** Takes hashes a batch at a time. The array is the caller's again after the call. */
  public interface Sink {
    void add(long[] batch, int count) throws IOException;
  }

  public void add(long[] batch, int count) throws IOException {
    hashes.append(batch, count);
  }

  /** Takes a hash for the next {@link #sort}. */
  void add(long hash) {
    singles[singleCount++] = hash;
    if (singleCount == singles.length) {
      try {
        addSingles();
      } catch (IOException e) {
        throw new UncheckedIOException(e.getMessage(), e);
      }
    }
  }

  private void addSingles() throws IOException {
    add(singles, singleCount);
    singleCount = 0;
  }

  /**
   * Puts hashes or pairs in unsigned order, drops their duplicates, and counts the distinct hashes.
   *
   * @param words see {@link BuildStages#words}
   */
  public long sort(int words) throws IOException {
    addSingles();
    hashes = new PartitionSorter(pool, hashes.hashes(), words, null).sort(hashes);
    return PartitionSorter.countHashes(hashes, words);
  }

  /** Hands the hashes over, which uses them up. */
  public void drainTo(Sink sink) throws IOException {
    long[] batch = new long[BATCH_HASHES];
    SpillBuffer.Reader reader = hashes.drain();
    for (int count; (count = reader.read(batch)) > 0; ) {
      sink.add(batch, count);
    }
  }

  @Override
  public void close() throws IOException {
    pool.close();
  }
}
