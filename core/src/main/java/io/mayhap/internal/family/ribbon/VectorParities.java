package io.mayhap.internal.family.ribbon;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static jdk.incubator.vector.LongVector.SPECIES_128;
import static jdk.incubator.vector.VectorOperators.BIT_COUNT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.XOR;

import io.mayhap.internal.family.ByteLanes;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.LongVector;

/** Eight columns' parities, two at a time. Loaded only with the Vector API. */
final class VectorParities {
  /** Brings the low bit of each byte into the top byte. */
  private static final long GATHER = 0x0102040810204080L;

  private VectorParities() {}

  /** Bit i is the parity of word i at each offset, times that offset's row. */
  static int of(MemorySegment bytes, long first, long firstRow, long second, long secondRow) {
    LongVector a = LongVector.broadcast(SPECIES_128, firstRow);
    LongVector b = LongVector.broadcast(SPECIES_128, secondRow);
    // Written out, with no loop or helper, since either could put a vector on the heap.
    LongVector counts =
        LongVector.fromMemorySegment(SPECIES_128, bytes, first, LITTLE_ENDIAN)
            .and(a)
            .lanewise(
                XOR, LongVector.fromMemorySegment(SPECIES_128, bytes, second, LITTLE_ENDIAN).and(b))
            .lanewise(BIT_COUNT);
    counts =
        LongVector.fromMemorySegment(SPECIES_128, bytes, first + 16, LITTLE_ENDIAN)
            .and(a)
            .lanewise(
                XOR,
                LongVector.fromMemorySegment(SPECIES_128, bytes, second + 16, LITTLE_ENDIAN).and(b))
            .lanewise(BIT_COUNT)
            .lanewise(LSHL, 16)
            .or(counts);
    counts =
        LongVector.fromMemorySegment(SPECIES_128, bytes, first + 32, LITTLE_ENDIAN)
            .and(a)
            .lanewise(
                XOR,
                LongVector.fromMemorySegment(SPECIES_128, bytes, second + 32, LITTLE_ENDIAN).and(b))
            .lanewise(BIT_COUNT)
            .lanewise(LSHL, 32)
            .or(counts);
    counts =
        LongVector.fromMemorySegment(SPECIES_128, bytes, first + 48, LITTLE_ENDIAN)
            .and(a)
            .lanewise(
                XOR,
                LongVector.fromMemorySegment(SPECIES_128, bytes, second + 48, LITTLE_ENDIAN).and(b))
            .lanewise(BIT_COUNT)
            .lanewise(LSHL, 48)
            .or(counts);
    long eight = counts.lane(0) | (counts.lane(1) << Byte.SIZE);
    return (int) (((eight & ByteLanes.LOW_BITS) * GATHER) >>> 56);
  }
}
