package io.mayhap.internal.disk;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that are written once and then read in any order. A few stay on the heap, and more go to a
 * temporary file.
 */
public final class Scratch extends OutputStream {
  private static final int FIRST_BYTES = 1 << 12;
  private static final int MOST_HELD_BYTES = 1 << 20;

  private final Disk disk;
  private final Path folder;
  private byte[] held = new byte[FIRST_BYTES];
  private int heldBytes;
  private long spilledBytes;
  private @Nullable SpillFile file;
  private @Nullable Arena arena;

  public Scratch(Disk disk, Path folder) {
    this.disk = disk;
    this.folder = folder;
  }

  public long size() {
    return spilledBytes + heldBytes;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    for (int done = 0, count; done < length; done += count) {
      if (heldBytes == MOST_HELD_BYTES) {
        spill(held);
      } else if (heldBytes == held.length) {
        held = Arrays.copyOf(held, 2 * heldBytes);
      }
      count = Math.min(length - done, held.length - heldBytes);
      System.arraycopy(bytes, offset + done, held, heldBytes, count);
      heldBytes += count;
    }
  }

  /** Ends the writing, and gives all the bytes until this is closed. */
  @SuppressWarnings("MustBeClosedChecker") // This owns the arena.
  public MemorySegment finish() throws IOException {
    if (file == null) {
      // Closing a shared arena stops every thread, and a heap segment would slow other filters'
      // queries.
      return Arena.ofAuto()
          .allocate(heldBytes, Long.BYTES)
          .copyFrom(MemorySegment.ofArray(held).asSlice(0, heldBytes));
    }
    spill(Arrays.copyOf(held, heldBytes));
    arena = Arena.ofShared();
    return file.map(arena);
  }

  /**
   * Fills an array from the finished bytes without touching their mapping, whose pages would count
   * as the process's memory. Returns false if they are too few to lie in a file.
   */
  public boolean read(long offset, byte[] into) throws IOException {
    if (file != null) {
      file.read(into, offset);
    }
    return file != null;
  }

  @Override
  public void close() throws IOException {
    if (arena != null && arena.scope().isAlive()) {
      arena.close();
    }
    if (file != null) {
      file.close();
    }
  }

  private void spill(byte[] bytes) throws IOException {
    if (file == null) {
      file = new SpillFile(disk, folder);
    }
    file.write(bytes, spilledBytes);
    spilledBytes += bytes.length;
    heldBytes = 0;
  }
}
