package io.mayhap.family.gbf;

import static io.mayhap.family.ByteLanes.select;

import io.mayhap.family.ByteLanes;
import io.mayhap.family.CacheLine;
import java.lang.foreign.MemorySegment;

/** Eight unknowns at a time, in ordinary words. */
final class ScalarParity implements Parity {
  @Override
  public int of(MemorySegment file, long blockOffset, long row) {
    return ByteLanes.fold(
        select((long) CacheLine.WORD.get(file, blockOffset, 0L), row, 0)
            ^ select((long) CacheLine.WORD.get(file, blockOffset, 1L), row, 1)
            ^ select((long) CacheLine.WORD.get(file, blockOffset, 2L), row, 2)
            ^ select((long) CacheLine.WORD.get(file, blockOffset, 3L), row, 3)
            ^ select((long) CacheLine.WORD.get(file, blockOffset, 4L), row, 4)
            ^ select((long) CacheLine.WORD.get(file, blockOffset, 5L), row, 5)
            ^ select((long) CacheLine.WORD.get(file, blockOffset, 6L), row, 6)
            ^ select((long) CacheLine.WORD.get(file, blockOffset, 7L), row, 7));
  }
}
