package io.mayhap.internal.jit;

import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;

import java.lang.invoke.VarHandle;

/**
 * Reads within 64 bytes, by {@code (segment, offset, index)}. Several reads at one offset share one
 * bounds check. A slice would do that too, but is allocated wherever the JIT stops inlining.
 */
public final class CacheLine {
  public static final int BYTES = 64;

  public static final VarHandle BYTE = IndexedHandles.of(U8, BYTES, 1);
  public static final VarHandle WORD = IndexedHandles.of(U64, BYTES / Long.BYTES, 1);

  private CacheLine() {}
}
