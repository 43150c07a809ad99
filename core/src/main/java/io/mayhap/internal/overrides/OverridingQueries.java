package io.mayhap.internal.overrides;

import io.mayhap.internal.query.KeyQueries;

/**
 * Overrules the answers for integers, which need no spelling, by searching the table in its file.
 */
final class OverridingQueries implements KeyQueries {
  private final KeyQueries payload;
  private final OverrideTable table;
  private final long[] gate;

  OverridingQueries(KeyQueries payload, OverrideTable table) {
    this.payload = payload;
    this.table = table;
    this.gate = table.gate;
  }

  @Override
  public boolean mayContain(long key) {
    boolean passes = payload.mayContain(key);
    return Gate.mayHold(gate, key) ? overruled(key, passes) : passes;
  }

  @Override
  public void mayContain(long[] keys, int count, boolean[] answers) {
    payload.mayContain(keys, count, answers);
    for (int i = 0; i < count; i++) {
      if (Gate.mayHold(gate, keys[i])) {
        answers[i] = overruled(keys[i], answers[i]);
      }
    }
  }

  private boolean overruled(long key, boolean passes) {
    return passes != table.hasKey(!passes, key);
  }
}
