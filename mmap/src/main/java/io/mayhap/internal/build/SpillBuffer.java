package io.mayhap.internal.build;

import io.mayhap.internal.container.SectionSpool;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A sequence of bytes that is appended to, and then read in order. Its start may lie in pages on
 * disk; its end is a list of arrays in memory.
 */
public final class SpillBuffer implements SectionSpool {
  /** What the JVM spends on an array, its segment and its place in a list. */
  private static final int CHUNK_OVERHEAD = 80;

  private static final int COPY_BYTES = 1 << 16;
  private static final int CHUNK_HASHES = 1 << 14;
  private static final MemorySegment NOTHING = MemorySegment.ofArray(new byte[0]);

  private final SpillPool pool;
  private final int pageBytes;
  private final PageNumbers pages = new PageNumbers();
  private final List<MemorySegment> chunks = new ArrayList<>();
  private long chunkBytes;

  public SpillBuffer(SpillPool pool) {
    this.pool = pool;
    this.pageBytes = pool.bufferBudget().pageBytes();
  }

  @Override
  public void append(byte[] bytes) throws IOException {
    append(MemorySegment.ofArray(bytes));
  }

  /** Adds a copy of the first hashes, in arrays too small to trouble a collector. */
  public void append(long[] hashes, int count) throws IOException {
    for (int from = 0; from < count; from += CHUNK_HASHES) {
      int to = Math.min(count, from + CHUNK_HASHES);
      append(MemorySegment.ofArray(Arrays.copyOfRange(hashes, from, to)));
    }
  }

  synchronized void append(MemorySegment chunk) throws IOException {
    if (chunk.byteSize() > 0 && keep(chunk) && chunkBytes >= pageBytes) {
      spill();
    }
  }

  @Override
  public synchronized long size() {
    return (long) pages.size() * pageBytes + chunkBytes;
  }

  public long hashes() {
    return size() / Long.BYTES;
  }

  static long hashes(List<SpillBuffer> buffers) {
    long hashes = 0;
    for (SpillBuffer buffer : buffers) {
      hashes += buffer.hashes();
    }
    return hashes;
  }

  boolean isInMemory() {
    return pages.size() == 0;
  }

  /** Replaces all that a buffer in memory holds with the first hashes, which are not more. */
  void overwrite(long[] hashes, int count) {
    MemorySegment rest = MemorySegment.ofArray(hashes).asSlice(0, (long) count * Long.BYTES);
    int full = 0;
    for (; full < chunks.size() && chunks.get(full).byteSize() <= rest.byteSize(); full++) {
      long bytes = chunks.get(full).byteSize();
      MemorySegment.copy(rest, 0, chunks.get(full), 0, bytes);
      rest = rest.asSlice(bytes);
    }
    while (chunks.size() > full) {
      release(chunks.size() - 1);
      chunks.removeLast();
    }
    if (rest.byteSize() > 0) {
      keep(MemorySegment.ofArray(rest.toArray(ValueLayout.JAVA_LONG)));
    }
  }

  @Override
  public void drainTo(OutputStream out) throws IOException {
    byte[] buffer = new byte[(int) Math.min(COPY_BYTES, size())];
    Reader reader = drain();
    for (int count; (count = (int) reader.read(MemorySegment.ofArray(buffer))) > 0; ) {
      out.write(buffer, 0, count);
    }
  }

  /** Reads the buffer for the last time, giving back its memory and pages as it goes. */
  public Reader drain() {
    return new Reader(true, 0);
  }

  /** Reads the buffer and leaves it whole. */
  Reader readAndKeep() {
    return new Reader(false, 0);
  }

  /** Gives back all that a buffer holds, if it has not been drained. */
  void discard() {
    while (pages.size() > 0) {
      pool.free(pages.removeLast());
    }
    for (int i = 0; i < chunks.size(); i++) {
      release(i);
    }
    chunks.clear();
  }

  /** Lets go of the memory, when the whole pool is being closed. */
  synchronized void forget() {
    chunks.clear();
  }

  private boolean keep(MemorySegment chunk) {
    chunks.add(chunk);
    chunkBytes += chunk.byteSize();
    return pool.account(SpillPool.costOf(chunk) + CHUNK_OVERHEAD);
  }

  private void release(int index) {
    MemorySegment chunk = chunks.set(index, NOTHING);
    chunkBytes -= chunk.byteSize();
    pool.account(-SpillPool.costOf(chunk) - CHUNK_OVERHEAD);
  }

  /** Moves all whole pages from memory to disk. */
  private void spill() throws IOException {
    Reader reader = new Reader(true, pages.size());
    byte[] page = new byte[pageBytes];
    int count;
    while ((count = (int) reader.read(MemorySegment.ofArray(page))) == pageBytes) {
      pages.add(pool.write(page));
    }
    chunks.clear();
    if (count > 0) {
      keep(MemorySegment.ofArray(Arrays.copyOf(page, count)));
    }
  }

  /** A pass over the buffer as it is now. */
  public final class Reader {
    private final boolean releases;
    private final int endPage = pages.size();
    private int nextPage;
    private int nextChunk;
    private byte[] page = {};
    private MemorySegment current = NOTHING;
    private long position;

    private Reader(boolean releases, int firstPage) {
      this.releases = releases;
      this.nextPage = firstPage;
    }

    /** Fills as much of the target as there are bytes for, and returns their number. */
    long read(MemorySegment target) throws IOException {
      long done = 0;
      while (done < target.byteSize() && (position < current.byteSize() || advance())) {
        long count = Math.min(target.byteSize() - done, current.byteSize() - position);
        MemorySegment.copy(current, position, target, done, count);
        position += count;
        done += count;
      }
      return done;
    }

    public int read(long[] hashes) throws IOException {
      return (int) (read(MemorySegment.ofArray(hashes)) / Long.BYTES);
    }

    private boolean advance() throws IOException {
      if (nextPage < endPage) {
        if (page.length == 0) {
          page = new byte[pageBytes];
        }
        int number = pages.get(nextPage++);
        pool.read(number, page);
        if (releases) {
          pool.free(number);
        }
        current = MemorySegment.ofArray(page);
      } else if (nextChunk < chunks.size()) {
        current = chunks.get(nextChunk);
        if (releases) {
          release(nextChunk);
        }
        nextChunk++;
      } else {
        return false;
      }
      position = 0;
      return true;
    }
  }
}
