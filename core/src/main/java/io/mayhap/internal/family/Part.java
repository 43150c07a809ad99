package io.mayhap.internal.family;

import static io.mayhap.internal.container.LittleEndian.U64;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;

/**
 * One solved range.
 *
 * @param pieces its bytes for each of the plan's columns
 * @param excessRate how far its rate lies above the scheme's
 */
public record Part(List<byte[]> pieces, double excessRate) {
  public static Part of(byte[]... pieces) {
    return new Part(List.of(pieces), 0);
  }

  /** The file's bytes for these 64-bit words. */
  public static byte[] words(long... words) {
    byte[] bytes = new byte[words.length * Long.BYTES];
    MemorySegment.copy(
        MemorySegment.ofArray(words),
        ValueLayout.JAVA_LONG,
        0,
        MemorySegment.ofArray(bytes),
        U64,
        0,
        words.length);
    return bytes;
  }
}
