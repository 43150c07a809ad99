package io.mayhap.internal.overrides;

import io.mayhap.internal.jit.StashIndex;
import io.mayhap.internal.query.Driver;

/**
 * Overrules the answers for integers with no call, so that a loop of queries keeps its fields in
 * registers. Each class of driver gets a copy of this one.
 */
final class FlipOverlay implements Driver {
  private final Driver payload;
  private final long[] gate;
  private final long[] index;

  FlipOverlay(Driver payload, Flips flips) {
    this.payload = payload;
    this.gate = flips.gate;
    this.index = flips.index;
  }

  @Override
  public boolean mayContain(long key) {
    return payload.mayContain(key) != flips(key);
  }

  @Override
  public void mayContain(long[] keys, int count, boolean[] answers) {
    payload.mayContain(keys, count, answers);
    for (int i = 0; i < count; i++) {
      answers[i] ^= flips(keys[i]);
    }
  }

  private boolean flips(long key) {
    // Made before the branch, since the JIT inlines no call on a rare path.
    long hash = Flips.hash(key);
    if (!Gate.mayHold(gate, key)) {
      return false;
    }
    long[] index = this.index;
    long first = index[(int) hash & (index.length - 1)] ^ hash;
    long second = index[(int) (hash >>> StashIndex.SECOND_SLOT_SHIFT) & (index.length - 1)] ^ hash;
    return ((first | -first) & (second | -second)) >= 0;
  }
}
