package io.mayhap.family.gbf;

import static io.mayhap.family.gbf.Gbf.select;
import static io.mayhap.format.container.LittleEndian.U64;

import java.lang.foreign.MemorySegment;

/** Eight unknowns at a time, in ordinary words. */
final class ScalarParity implements Parity {
  @Override
  public int of(MemorySegment file, long blockOffset, long row) {
    MemorySegment block = file.asSlice(blockOffset, Gbf.UNKNOWNS);
    return Gbf.fold(
        select(block.get(U64, 0), row, 0)
            ^ select(block.get(U64, 8), row, 1)
            ^ select(block.get(U64, 16), row, 2)
            ^ select(block.get(U64, 24), row, 3)
            ^ select(block.get(U64, 32), row, 4)
            ^ select(block.get(U64, 40), row, 5)
            ^ select(block.get(U64, 48), row, 6)
            ^ select(block.get(U64, 56), row, 7));
  }
}
