package io.mayhap.internal.jit;

import static io.mayhap.internal.container.LittleEndian.U16;
import static io.mayhap.internal.container.LittleEndian.U32;
import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;

import java.lang.invoke.VarHandle;

/** Reads among 128 values, by {@code (segment, offset, index)}, under one bounds check. */
public final class WindowReads {
  private static final int VALUES = 128;

  public static final VarHandle BYTE = IndexedHandles.of(U8, VALUES, 1);
  public static final VarHandle CHAR = IndexedHandles.of(U16, VALUES, 1);
  public static final VarHandle INT = IndexedHandles.of(U32, VALUES, 1);

  /** The same for just two words. */
  public static final VarHandle WORD_PAIR = IndexedHandles.of(U64, 2, 1);

  private WindowReads() {}
}
