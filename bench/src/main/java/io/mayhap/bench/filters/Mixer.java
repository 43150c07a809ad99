package io.mayhap.bench.filters;

/** MurmurHash3's finaliser: the mixer of Mayhap's families and of the binary fuse paper. */
final class Mixer {
  static final long FIRST = 0xff51afd7ed558ccdL;
  static final long SECOND = 0xc4ceb9fe1a85ec53L;

  private Mixer() {}

  static long mix(long h) {
    return mix(h, FIRST, SECOND);
  }

  static long mix(long h, long first, long second) {
    h = (h ^ (h >>> 33)) * first;
    h = (h ^ (h >>> 33)) * second;
    return h ^ (h >>> 33);
  }
}
