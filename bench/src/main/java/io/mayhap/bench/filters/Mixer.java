package io.mayhap.bench.filters;

/** MurmurHash3's finaliser: the mixer of Mayhap's families and of the binary fuse paper. */
final class Mixer {
  private Mixer() {}

  static long mix(long h) {
    h = (h ^ (h >>> 33)) * 0xff51afd7ed558ccdL;
    h = (h ^ (h >>> 33)) * 0xc4ceb9fe1a85ec53L;
    return h ^ (h >>> 33);
  }
}
