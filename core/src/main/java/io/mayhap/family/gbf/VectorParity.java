package io.mayhap.family.gbf;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** 16, 32 or 64 unknowns at a time: NEON, AVX2 or AVX-512. Loaded only with the Vector API. */
final class VectorParity implements Parity {
  private static final int MIN_BITS = 128;
  private static final int MAX_BITS = Gbf.UNKNOWNS * Byte.SIZE;
  private static final int PREFERRED_BITS = ByteVector.SPECIES_PREFERRED.vectorBitSize();
  private static final VectorSpecies<Byte> SPECIES =
      species(Math.clamp(Integer.highestOneBit(PREFERRED_BITS), MIN_BITS, MAX_BITS));

  /** For each byte of a block, the bit that selects it within its byte of the row. */
  private static final byte[] SELECTORS = selectors();

  static boolean isFast() {
    return PREFERRED_BITS >= MIN_BITS && ByteOrder.nativeOrder().equals(LITTLE_ENDIAN);
  }

  static VectorSpecies<Byte> species(int bits) {
    return VectorSpecies.of(byte.class, VectorShape.forBitSize(bits));
  }

  @Override
  public int of(MemorySegment file, long blockOffset, long row) {
    return of(SPECIES, file, blockOffset, row);
  }

  static int of(VectorSpecies<Byte> species, MemorySegment file, long blockOffset, long row) {
    ByteVector rowBytes =
        LongVector.broadcast(species.withLanes(long.class), row).reinterpretAsBytes();
    ByteVector sum = ByteVector.zero(species);
    for (int at = 0; at < Gbf.UNKNOWNS; at += species.length()) {
      ByteVector selectors = ByteVector.fromArray(species, SELECTORS, at);
      ByteVector unknowns =
          ByteVector.fromMemorySegment(species, file, blockOffset + at, LITTLE_ENDIAN);
      sum =
          sum.lanewise(
              VectorOperators.XOR,
              unknowns.lanewise(
                  VectorOperators.AND, rowBytes.and(selectors).eq(selectors).toVector()));
    }
    return Gbf.fold(sum.reinterpretAsLongs().reduceLanes(VectorOperators.XOR));
  }

  private static byte[] selectors() {
    byte[] selectors = new byte[Gbf.UNKNOWNS];
    for (int at = 0; at < selectors.length; at++) {
      selectors[at] = (byte) (1 << (at / Long.BYTES));
    }
    return selectors;
  }
}
