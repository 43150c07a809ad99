package io.mayhap.internal.stages;

import io.mayhap.internal.build.Budget;
import io.mayhap.internal.build.HashSubset;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.disk.Disk;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalLong;

/** The memory of one task with one thread, and the hashes in it. What does not fit goes to disk. */
public final class StageTask implements Closeable {
  final SpillPool pool;
  final HashSubset hashes;

  /** The limit is raised to the least that a build needs. */
  public StageTask(long memoryLimit, Path tempDir) {
    long bytes = Budget.of(OptionalLong.of(memoryLimit), 1).bytes();
    this.pool =
        new SpillPool(new Budget(Math.max(Budget.MIN_BYTES, bytes), 1), tempDir, new Disk());
    this.hashes = new HashSubset(pool);
  }

  /** Takes hashes a batch at a time. The array is the caller's again after the call. */
  public interface Sink {
    void add(long[] batch, int count) throws IOException;
  }

  public void add(long[] batch, int count) throws IOException {
    hashes.add(batch, count);
  }

  /** Hands over the distinct hashes in unsigned order, which uses them up. */
  public void sortTo(Sink sink) throws IOException {
    hashes.sortTo(sink::add);
  }

  @Override
  public void close() throws IOException {
    pool.close();
  }
}
