package io.mayhap.internal.family.slide;

/** Solves the keys that a group has bumped, or all of a small set, with nowhere to bump them to. */
final class SecondSystem {
  /** Only crafted keys pass either limit. They go to the stash, which bounds time and memory. */
  private static final int MOST_KEYS = 4096;

  private static final int MOST_TRIES = 64;

  private SecondSystem() {}

  /** The smallest system that holds these keys, or no bytes if there is none or they are none. */
  static byte[] solve(long[] hashes, int bits) {
    if (hashes.length == 0 || hashes.length > MOST_KEYS) {
      return new byte[0];
    }
    int fewest = Math.max(Slide.WINDOW_BLOCKS, Math.ceilDiv(hashes.length, Slide.UNKNOWNS));
    for (int blocks = fewest; blocks < fewest + MOST_TRIES; blocks++) {
      var band = new Band(blocks, bits);
      if (addAll(hashes, blocks, band)) {
        return band.solve(0);
      }
    }
    return new byte[0];
  }

  private static boolean addAll(long[] hashes, int blocks, Band band) {
    for (long hash : hashes) {
      long second = Slide.rehash(hash, blocks);
      int block = (int) Slide.secondBlock(second, blocks);
      if (band.add(block, Slide.equation(second), (int) hash) == Band.CONTRADICTED) {
        return false;
      }
    }
    return true;
  }
}
