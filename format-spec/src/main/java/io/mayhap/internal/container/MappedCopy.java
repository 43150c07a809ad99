package io.mayhap.internal.container;

import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Copies from a mapping whose file may be cut at any moment. The JVM survives that in a plain read,
 * but dies of it in CRC32C and, on AArch64, in {@link MemorySegment#copy}.
 */
public final class MappedCopy {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, LITTLE_ENDIAN);

  private MappedCopy() {}

  public static byte[] of(MemorySegment file, long offset, int length) {
    byte[] bytes = new byte[length];
    into(bytes, file, offset, length);
    return bytes;
  }

  static void into(byte[] target, MemorySegment file, long offset, int length) {
    MemorySegment source = file.asSlice(offset, length);
    int words = length & -Long.BYTES;
    for (int at = 0; at < words; at += Long.BYTES) {
      WORDS.set(target, at, source.get(U64, at));
    }
    for (int at = words; at < length; at++) {
      target[at] = source.get(U8, at);
    }
  }
}
