package io.mayhap.internal.build;

import io.mayhap.internal.container.SectionSpool;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Scratch;
import io.mayhap.internal.disk.SpillFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Holds a build's buffers: counts what they keep in memory, and lends them pages of one temporary
 * file. Pages that have been read are lent again, so the file never outgrows the data.
 */
public final class SpillPool implements Closeable {
  /** Each budget is set as if its build were alone, so builds that run together share this too. */
  private static final AtomicLong RESIDENT_IN_JVM = new AtomicLong();

  private static final long MAX_RESIDENT_IN_JVM = Runtime.getRuntime().maxMemory() / 8 * 3;

  private static final AtomicInteger OPEN_IN_JVM = new AtomicInteger();

  private final Budget budget;
  private final Budget bufferBudget;
  private final Path folder;
  private final Disk disk;
  private final AtomicLong residentBytes = new AtomicLong();
  private final PageNumbers freePages = new PageNumbers();
  private @Nullable SpillFile file;
  private int pages;
  private boolean closed;

  public SpillPool(Budget budget, Path folder, Disk disk) {
    this.budget = budget;
    this.bufferBudget = budget.among(OPEN_IN_JVM.incrementAndGet());
    this.folder = folder;
    this.disk = disk;
  }

  /** An empty spool within this pool's memory. */
  public SectionSpool newSpool() {
    return new SpillBuffer(this);
  }

  /** Empty scratch space beside this pool's file, to be closed. */
  public Scratch newScratch() {
    return new Scratch(disk, folder);
  }

  Budget budget() {
    return budget;
  }

  /**
   * What sizes the pages and stages. They cannot be spilled, so each further build's are smaller.
   */
  Budget bufferBudget() {
    return bufferBudget;
  }

  /** Records a change in the bytes in memory, and returns whether there are too many. */
  boolean account(long bytes) {
    boolean isHeapFull = RESIDENT_IN_JVM.addAndGet(bytes) > MAX_RESIDENT_IN_JVM;
    return residentBytes.addAndGet(bytes) > budget.residentBytes() || isHeapFull;
  }

  int write(byte[] page) throws IOException {
    int number = allocate();
    file().write(page, (long) number * page.length);
    return number;
  }

  void read(int number, byte[] page) throws IOException {
    file().read(page, (long) number * page.length);
  }

  synchronized void free(int number) {
    freePages.add(number);
  }

  @Override
  public synchronized void close() throws IOException {
    if (!closed) {
      OPEN_IN_JVM.decrementAndGet();
    }
    closed = true;
    RESIDENT_IN_JVM.addAndGet(-residentBytes.getAndSet(0));
    if (file != null) {
      file.close();
    }
  }

  private synchronized int allocate() throws IOException {
    if (freePages.size() > 0) {
      return freePages.removeLast();
    }
    if (pages == budget.maxPages()) {
      throw new IOException(
          "%s MiB of memory can keep track of %s keys at most: allow more"
              .formatted(
                  budget.bytes() >> 20, (long) pages * bufferBudget.pageBytes() / Long.BYTES));
    }
    return pages++;
  }

  private synchronized SpillFile file() throws IOException {
    if (closed) {
      throw new IllegalStateException("the builder is closed");
    }
    if (file == null) {
      file = new SpillFile(disk, folder);
    }
    return file;
  }
}
