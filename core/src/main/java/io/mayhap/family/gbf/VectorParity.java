package io.mayhap.family.gbf;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static jdk.incubator.vector.VectorOperators.XOR;

import io.mayhap.family.ByteLanes;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** 16, 32 or 64 unknowns at a time: NEON, AVX2 or AVX-512. Loaded only with the Vector API. */
final class VectorParity implements Parity {
  /** Lets the tests try the widths that their machine lacks. */
  static final String WIDTH_PROPERTY = "io.mayhap.vectorBits";

  private static final int MIN_BITS = 128;
  private static final int MAX_BITS = Gbf.UNKNOWNS * Byte.SIZE;
  private static final int PREFERRED_BITS =
      Integer.getInteger(WIDTH_PROPERTY, ByteVector.SPECIES_PREFERRED.vectorBitSize());

  /** Vectors stay in registers only where the JIT sees their species as constants. */
  private static final VectorSpecies<Byte> BYTES =
      VectorSpecies.of(
          byte.class,
          VectorShape.forBitSize(
              Math.clamp(Integer.highestOneBit(PREFERRED_BITS), MIN_BITS, MAX_BITS)));

  private static final VectorSpecies<Long> LONGS = BYTES.withLanes(long.class);
  private static final int LANES = BYTES.length();

  /** For each byte of a block, the bit that selects it within its byte of the row. */
  private static final byte[] SELECTORS = selectors();

  static boolean isFast() {
    return PREFERRED_BITS >= MIN_BITS && ByteOrder.nativeOrder().equals(LITTLE_ENDIAN);
  }

  /** Written out, with no loop or helper, since either would put a vector on the heap. */
  @Override
  public int of(MemorySegment file, long blockOffset, long row) {
    ByteVector bits = LongVector.broadcast(LONGS, row).reinterpretAsBytes();
    ByteVector sum =
        ByteVector.fromMemorySegment(BYTES, file, blockOffset, LITTLE_ENDIAN)
            .blend((byte) 0, bits.and(ByteVector.fromArray(BYTES, SELECTORS, 0)).eq((byte) 0));
    if (LANES <= 32) {
      sum =
          ByteVector.fromMemorySegment(BYTES, file, blockOffset + 32, LITTLE_ENDIAN)
              .blend((byte) 0, bits.and(ByteVector.fromArray(BYTES, SELECTORS, 32)).eq((byte) 0))
              .lanewise(XOR, sum);
    }
    if (LANES == 16) {
      sum =
          ByteVector.fromMemorySegment(BYTES, file, blockOffset + 16, LITTLE_ENDIAN)
              .blend((byte) 0, bits.and(ByteVector.fromArray(BYTES, SELECTORS, 16)).eq((byte) 0))
              .lanewise(XOR, sum);
      sum =
          ByteVector.fromMemorySegment(BYTES, file, blockOffset + 48, LITTLE_ENDIAN)
              .blend((byte) 0, bits.and(ByteVector.fromArray(BYTES, SELECTORS, 48)).eq((byte) 0))
              .lanewise(XOR, sum);
    }
    return ByteLanes.fold(sum.reinterpretAsLongs().reduceLanes(XOR));
  }

  private static byte[] selectors() {
    byte[] selectors = new byte[Gbf.UNKNOWNS];
    for (int at = 0; at < selectors.length; at++) {
      selectors[at] = (byte) (1 << (at / Long.BYTES));
    }
    return selectors;
  }
}
