package io.mayhap.internal.build;

import io.mayhap.internal.container.SectionSpool;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Scratch;
import io.mayhap.internal.disk.SpillFile;
import java.io.Closeable;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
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

  /** Large enough that the default collector never moves it, with room for an array's header. */
  static final int SLAB_WORDS = (1 << 20) - 16;

  private static final AtomicInteger OPEN_IN_JVM = new AtomicInteger();

  private final Budget budget;
  private final Budget bufferBudget;
  private final Path folder;
  private final Disk disk;
  private final AtomicLong residentBytes = new AtomicLong();
  private final PageNumbers freePages = new PageNumbers();
  private @Nullable SpillFile file;
  private int pages;
  private MemorySegment restOfSlab = MemorySegment.ofArray(new long[0]);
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

  /**
   * Room for words within a slab, or null if memory is getting short. Small arrays would be copied
   * by the collector, which doubles a build's peak. A slab counts until the pool is closed.
   */
  synchronized @Nullable MemorySegment fromSlab(int words) {
    long bytes = (long) words * Long.BYTES;
    if (restOfSlab.byteSize() < bytes) {
      long slabBytes = (long) SLAB_WORDS * Long.BYTES;
      if (residentBytes.get() + slabBytes > budget.residentBytes() / 2
          || RESIDENT_IN_JVM.get() + slabBytes > MAX_RESIDENT_IN_JVM / 2) {
        return null;
      }
      restOfSlab = MemorySegment.ofArray(new long[SLAB_WORDS]);
      account(slabBytes);
    }
    MemorySegment room = restOfSlab.asSlice(0, bytes);
    restOfSlab = restOfSlab.asSlice(bytes);
    return room;
  }

  /** What an array, or a part of a slab, adds to the bytes in memory. */
  static long costOf(MemorySegment chunk) {
    return chunk.heapBase().orElse(null) instanceof long[] words && words.length == SLAB_WORDS
        ? 0
        : chunk.byteSize();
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
    restOfSlab = MemorySegment.ofArray(new long[0]);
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
