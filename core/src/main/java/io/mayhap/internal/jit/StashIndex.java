package io.mayhap.internal.jit;

/**
 * A small stash as a cuckoo table, in which two loads find a hash. A binary search would put a loop
 * or a call into every compiled loop of queries, which then could keep no field in a register.
 */
public final class StashIndex {
  /** Ordinary sets stash one key in 3,000, so this covers three billion keys. */
  public static final int MAX_HASHES = (1 << 20) - 1;

  /** A hash's two slots are its lowest bits and these. Its highest are alike in a bucket. */
  public static final int SECOND_SLOT_SHIFT = 22;

  private static final int MAX_MOVES = 100;
  private static final int ATTEMPTS = 3;

  private StashIndex() {}

  /** A table in which just these hashes lie in a slot of theirs. Empty if crafted not to fit. */
  public static long[] of(long[] hashes) {
    for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
      long[] table = new long[Integer.highestOneBit(2 * hashes.length + 1) << attempt];
      boolean[] used = new boolean[table.length];
      // A free slot holds a value that belongs elsewhere: 0, or in slot 0, one of slot 1.
      table[0] = 1 | (1 << SECOND_SLOT_SHIFT);
      int placed = 0;
      while (placed < hashes.length && insert(hashes[placed], table, used)) {
        placed++;
      }
      if (placed == hashes.length) {
        return table;
      }
    }
    return new long[0];
  }

  private static boolean insert(long newcomer, long[] table, boolean[] used) {
    long hash = newcomer;
    int slot = (int) hash & (table.length - 1);
    for (int moves = 0; used[slot]; moves++) {
      if (moves == MAX_MOVES) {
        return false;
      }
      long evicted = table[slot];
      table[slot] = hash;
      hash = evicted;
      slot ^= ((int) hash ^ (int) (hash >>> SECOND_SLOT_SHIFT)) & (table.length - 1);
    }
    table[slot] = hash;
    used[slot] = true;
    return true;
  }
}
