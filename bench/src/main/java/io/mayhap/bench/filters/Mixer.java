package io.mayhap.bench.filters;

/** MurmurHash3's finaliser: the mixer of the binary fuse paper. */
final class Mixer {
  static final long FIRST = 0xff51afd7ed558ccdL;
  static final long SECOND = 0xc4ceb9fe1a85ec53L;

  private Mixer() {}

  static long mix(long h) {
    return mix(h, FIRST, SECOND);
  }

  static long mix(long h, long first, long second) {
    h = scatter(h, first, second);
    return h ^ (h >>> 33);
  }

  /** All that Mayhap takes of it. */
  static long scatter(long h, long first, long second) {
    h = (h ^ (h >>> 33)) * first;
    return (h ^ (h >>> 33)) * second;
  }
}
