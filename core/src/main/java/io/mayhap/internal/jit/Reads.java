package io.mayhap.internal.jit;

import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;

/**
 * The kernels' checked reads. A read is one instruction only where the JIT knows the segment's
 * class, and it gives up on a read that has met two: a program with a mapped file and a private
 * copy would run ten times slower. A cast to the class that those share tells it enough. Segments
 * on the heap are read in another place, where they are the only class.
 */
public final class Reads {
  public static final int LINE_BYTES = 64;

  /**
   * Reads within a cache line, by {@code (segment, offset, index)}. Several reads at one offset
   * share one bounds check. A slice would do that too, but is allocated wherever the JIT stops
   * inlining.
   */
  public static final VarHandle LINE_BYTE = IndexedHandles.of(U8, LINE_BYTES, 1);

  private static final VarHandle LINE_WORD = IndexedHandles.of(U64, LINE_BYTES / Long.BYTES, 1);
  private static final Class<? extends MemorySegment> OFF_HEAP = MemorySegment.NULL.getClass();

  private Reads() {}

  public static byte u8(MemorySegment bytes, long offset) {
    return OFF_HEAP.isInstance(bytes)
        ? OFF_HEAP.cast(bytes).get(U8, offset)
        : bytes.get(U8, offset);
  }

  public static long u64(MemorySegment bytes, long offset) {
    return OFF_HEAP.isInstance(bytes)
        ? OFF_HEAP.cast(bytes).get(U64, offset)
        : bytes.get(U64, offset);
  }

  /** See {@link #LINE_BYTE}. */
  public static byte u8(MemorySegment bytes, long offset, long index) {
    return OFF_HEAP.isInstance(bytes)
        ? (byte) LINE_BYTE.get(OFF_HEAP.cast(bytes), offset, index)
        : (byte) LINE_BYTE.get(bytes, offset, index);
  }

  /** See {@link #LINE_BYTE}. */
  public static long u64(MemorySegment bytes, long offset, long index) {
    return OFF_HEAP.isInstance(bytes)
        ? (long) LINE_WORD.get(OFF_HEAP.cast(bytes), offset, index)
        : (long) LINE_WORD.get(bytes, offset, index);
  }

  /** For reads that cannot go through this class. It helps while no filter is on the heap. */
  public static MemorySegment typed(MemorySegment bytes) {
    return OFF_HEAP.isInstance(bytes) ? OFF_HEAP.cast(bytes) : bytes;
  }
}
