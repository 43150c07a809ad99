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
      var band = new Band(blocks);
      if (addAll(hashes, blocks, new Equations(1, bits), band)) {
        return band.solve(0, bits);
      }
    }
    return new byte[0];
  }

  private static boolean addAll(long[] hashes, int blocks, Equations one, Band band) {
    for (long hash : hashes) {
      long second = Slide.rehash(hash, blocks);
      one.set(0, (int) Slide.secondBlock(second, blocks), second, hash);
      if (!band.add(one, 0)) {
        return false;
      }
    }
    return true;
  }
}
