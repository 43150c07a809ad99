package io.mayhap.family.gbf;

import java.lang.foreign.MemorySegment;

/** The product of a row and a block: the XOR of the unknowns that the row selects. */
interface Parity {
  /** A constant, so that the JIT inlines it. */
  Parity BEST =
      ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent() && VectorParity.isFast()
          ? new VectorParity()
          : new ScalarParity();

  int of(MemorySegment file, long blockOffset, long row);
}
