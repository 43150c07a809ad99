package io.mayhap.internal.overrides;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.jit.ClassCopies;
import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.Overrides;
import io.mayhap.internal.query.Driver;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;

/**
 * Searches a filter's overrides. Damage throws UncheckedIOException, and a changed file
 * FileChanged.
 */
public final class OverrideTable implements Overrides {
  private static final ClassCopies<Driver, Flips, Driver> COPIES =
      new ClassCopies<>(MethodHandles.lookup(), FlipOverlay.class, FlipOverlay::new);

  private final long[] gate;
  private final TableSections table;

  private OverrideTable(TableSections table, long[] gate) {
    this.table = table;
    this.gate = gate;
  }

  /** For a table that is not verified, and so is searched for every query. */
  public static OverrideTable lazy(TableSections table) {
    return new OverrideTable(table, Gate.open());
  }

  public static OverrideTable verified(TableSections table) throws DamagedFilterException {
    long[] gate = Gate.forKeys(table.addedKeys() + table.exceptedKeys());
    for (long i = 0; i < table.addedKeys(); i++) {
      Gate.add(gate, table.addedKey(i));
    }
    for (long i = 0; i < table.exceptedKeys(); i++) {
      Gate.add(gate, table.exceptedKey(i));
    }
    return new OverrideTable(table, gate);
  }

  /** The final answers for a filter of integers, given its family's. Each searches the table. */
  public Driver over(Driver payload) {
    return new Driver() {
      @Override
      public boolean mayContain(long key) {
        return overruled(key, payload.mayContain(key));
      }

      @Override
      public void mayContain(long[] keys, int count, boolean[] answers) {
        payload.mayContain(keys, count, answers);
        for (int i = 0; i < count; i++) {
          answers[i] = overruled(keys[i], answers[i]);
        }
      }
    };
  }

  /** An integer needs no canonical form. */
  private boolean overruled(long key, boolean passes) {
    return Gate.mayHold(gate, key) ? passes != hasKey(!passes, key) : passes;
  }

  /** The same for a verified filter, from a copy on the heap if the table is small enough. */
  public Driver quicklyOver(Driver payload) throws DamagedFilterException {
    return Flips.of(table, gate, payload)
        .map(flips -> COPIES.create(payload.getClass(), payload, flips))
        .orElseGet(() -> over(payload));
  }

  /** Whether any entry has these 64 bits. It allocates nothing. */
  public boolean hasKey(long key) {
    return Gate.mayHold(gate, key) && (hasKey(true, key) || hasKey(false, key));
  }

  @Override
  public boolean isAdded(CanonicalKey key) {
    if (!Gate.mayHold(gate, key.key()) || !hasKey(true, key.key())) {
      return false;
    }
    CanonicalKey wanted = table.asAdded(key);
    return find(true, key.key(), index -> CanonicalKey.ORDER.compare(table.added(index), wanted))
        >= 0;
  }

  @Override
  public int reasons(CanonicalKey key) {
    if (!Gate.mayHold(gate, key.key())) {
      return 0;
    }
    // One more byte than the key has settles any comparison.
    int mostBytes = key.bytes().length + 1;
    int[] reasons = {0};
    long found =
        find(
            false,
            key.key(),
            index -> {
              TableSections.Excepted entry = table.excepted(index, mostBytes);
              reasons[0] = entry.reasons();
              return CanonicalKey.ORDER.compare(entry.key(), key);
            });
    return found < 0 ? 0 : reasons[0];
  }

  /** Whether {@code added}, or else {@code excepted}, has an entry with these bits. */
  private boolean hasKey(boolean amongAdded, long key) {
    return find(amongAdded, key, index -> 0) >= 0;
  }

  /** Compares an entry that has the wanted bits with the wanted key. */
  private interface Tie {
    int compare(long index) throws DamagedFilterException;
  }

  private long find(boolean amongAdded, long key, Tie tie) {
    try {
      long found = search(amongAdded, key, tie);
      checkUnchanged();
      return found;
    } catch (DamagedFilterException e) {
      checkUnchanged();
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private long search(boolean amongAdded, long key, Tie tie) throws DamagedFilterException {
    long low = 0;
    long high = amongAdded ? table.addedKeys() : table.exceptedKeys();
    while (low < high) {
      long middle = (low + high) >>> 1;
      long entry = amongAdded ? table.addedKey(middle) : table.exceptedKey(middle);
      int order = entry == key ? tie.compare(middle) : Long.compareUnsigned(entry, key);
      if (order == 0) {
        return middle;
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return -1;
  }

  private void checkUnchanged() {
    if (!table.container().isUnchanged()) {
      throw new Kernel.FileChanged();
    }
  }
}
