package io.mayhap.internal.keys;

import static io.mayhap.internal.container.LittleEndian.U32;
import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;

import com.dynatrace.hash4j.hashing.ByteAccess;
import java.lang.foreign.MemorySegment;

/** Lets hash4j read a segment in place. Its own access to segments needs Java 25. */
final class SegmentAccess implements ByteAccess<MemorySegment> {
  @Override
  public byte getByte(MemorySegment key, long offset) {
    return key.get(U8, offset);
  }

  @Override
  public int getInt(MemorySegment key, long offset) {
    return key.get(U32, offset);
  }

  @Override
  public long getLong(MemorySegment key, long offset) {
    return key.get(U64, offset);
  }

  @Override
  public void copyToByteArray(MemorySegment key, long offset, byte[] target, int at, int length) {
    MemorySegment.copy(key, U8, offset, target, at, length);
  }
}
