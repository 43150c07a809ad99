package io.mayhap.internal.family.slide;

import io.mayhap.internal.query.Driver;

/**
 * Asks the veto about the keys that pass a filter. Each class of driver gets a copy of this one.
 */
final class VetoedDriver implements Driver {
  private final Driver filter;
  private final Driver veto;

  VetoedDriver(Driver filter, Driver veto) {
    this.filter = filter;
    this.veto = veto;
  }

  @Override
  public boolean mayContain(long key) {
    return filter.mayContain(key) && veto.mayContain(key);
  }

  @Override
  public void mayContain(long[] keys, int count, boolean[] answers) {
    filter.mayContain(keys, count, answers);
    for (int i = 0; i < count; i++) {
      if (answers[i]) {
        answers[i] = veto.mayContain(keys[i]);
      }
    }
  }
}
