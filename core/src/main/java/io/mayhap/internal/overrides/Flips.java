package io.mayhap.internal.overrides;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.jit.StashIndex;
import io.mayhap.internal.query.Driver;
import java.util.Optional;
import java.util.stream.LongStream;

/** The integers whose answers the overrides turn round, copied to the heap as a cuckoo table. */
final class Flips {
  final long[] gate;
  final long[] index;

  private Flips(long[] gate, long[] index) {
    this.gate = gate;
    this.index = index;
  }

  /** Nothing if there are too many, or they are crafted not to fit. */
  static Optional<Flips> of(TableSections table, long[] gate, Driver payload)
      throws DamagedFilterException {
    if (table.addedKeys() + table.exceptedKeys() > StashIndex.MAX_HASHES) {
      return Optional.empty();
    }
    // Another writer may have kept entries that change no answer.
    LongStream.Builder hashes = LongStream.builder();
    for (long i = 0; i < table.addedKeys(); i++) {
      if (!payload.mayContain(table.addedKey(i))) {
        hashes.add(hash(table.addedKey(i)));
      }
    }
    for (long i = 0; i < table.exceptedKeys(); i++) {
      if (payload.mayContain(table.exceptedKey(i))) {
        hashes.add(hash(table.exceptedKey(i)));
      }
    }
    long[] index = StashIndex.of(hashes.build().toArray());
    return index.length == 0 ? Optional.empty() : Optional.of(new Flips(gate, index));
  }

  /** Different keys have different hashes, whose best bits are the lowest. */
  static long hash(long key) {
    return Long.rotateLeft(Gate.hash(key), 2 * StashIndex.SECOND_SLOT_SHIFT);
  }
}
