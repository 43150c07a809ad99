package io.mayhap.bench.filters;

import io.mayhap.internal.container.Mixer;

/** A textbook Bloom filter: six bits anywhere in one array, by double hashing. */
final class PlainBloom {
  private static final int HASHES = 6;

  private final long[] words;
  private final long bits;

  PlainBloom(long[] keys, double bitsPerKey) {
    words = new long[(int) (keys.length * bitsPerKey / Long.SIZE) + 1];
    bits = (long) words.length * Long.SIZE;
    for (long key : keys) {
      long hash = Mixer.mix(key);
      for (int i = 0; i < HASHES; i++) {
        long bit = bit(hash, i);
        words[(int) (bit >>> 6)] |= 1L << bit;
      }
    }
  }

  boolean mayContain(long key) {
    long hash = Mixer.mix(key);
    for (int i = 0; i < HASHES; i++) {
      long bit = bit(hash, i);
      if ((words[(int) (bit >>> 6)] & (1L << bit)) == 0) {
        return false;
      }
    }
    return true;
  }

  long bytes() {
    return bits / Byte.SIZE;
  }

  private long bit(long hash, int index) {
    return Math.unsignedMultiplyHigh(hash + index * Long.rotateLeft(hash, 32), bits);
  }
}
