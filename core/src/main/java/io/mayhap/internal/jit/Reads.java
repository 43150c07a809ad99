package io.mayhap.internal.jit;

import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;

import java.lang.foreign.MemorySegment;

/**
 * The kernels' checked reads. A read is one instruction only where the JIT knows the segment's
 * class, and it gives up on a read that has met two: a program with a mapped file and a private
 * copy would run ten times slower. A cast to the class that those share tells it enough. Segments
 * on the heap are read in another place, where they are the only class.
 */
public final class Reads {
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

  /** See {@link CacheLine#BYTE}. */
  public static byte u8(MemorySegment bytes, long offset, long index) {
    return OFF_HEAP.isInstance(bytes)
        ? (byte) CacheLine.BYTE.get(OFF_HEAP.cast(bytes), offset, index)
        : (byte) CacheLine.BYTE.get(bytes, offset, index);
  }

  /** See {@link CacheLine#WORD}. */
  public static long u64(MemorySegment bytes, long offset, long index) {
    return OFF_HEAP.isInstance(bytes)
        ? (long) CacheLine.WORD.get(OFF_HEAP.cast(bytes), offset, index)
        : (long) CacheLine.WORD.get(bytes, offset, index);
  }

  /** For reads that cannot go through this class. It helps while no filter is on the heap. */
  public static MemorySegment typed(MemorySegment bytes) {
    return OFF_HEAP.isInstance(bytes) ? OFF_HEAP.cast(bytes) : bytes;
  }
}
