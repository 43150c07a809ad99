package io.mayhap.internal.overrides;

import io.mayhap.internal.family.Hashes;

/**
 * A small Bloom filter on the heap, which spares nearly every query a search of the overrides. A
 * key sets three bits of one word. Keys that are crafted to pass it only cost the search.
 */
final class Gate {
  /** At 16 to 32 bits a key, under one query in a hundred passes for nothing. */
  private static final int KEYS_A_WORD = 4;

  private static final int MAX_WORDS = 1 << 21;

  private Gate() {}

  static long[] forKeys(long keys) {
    return new long[Integer.highestOneBit(Math.clamp(2 * (keys / KEYS_A_WORD), 1, MAX_WORDS))];
  }

  /** One that every key passes. */
  static long[] open() {
    return new long[] {-1};
  }

  static void add(long[] gate, long key) {
    long hash = hash(key);
    gate[word(gate, hash)] |= (1L << (hash >>> 20)) | (1L << (hash >>> 26)) | (1L << (hash >>> 32));
  }

  static boolean mayHold(long[] gate, long key) {
    long hash = hash(key);
    long word = gate[word(gate, hash)];
    return ((word >>> (hash >>> 20)) & (word >>> (hash >>> 26)) & (word >>> (hash >>> 32)) & 1)
        != 0;
  }

  static long hash(long key) {
    return (key ^ (key >>> Integer.SIZE)) * Hashes.SECOND_MULTIPLIER;
  }

  private static int word(long[] gate, long hash) {
    return (int) (hash >>> 38) & (gate.length - 1);
  }
}
