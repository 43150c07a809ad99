package io.mayhap.internal.family.slide;

import io.mayhap.internal.family.Hashes;

/**
 * A second filter, of one bit, that makes a filter exact within a universe. It is solved for every
 * key of the universe that passes the first, so that the members pass it and the others fail. This
 * is the design of Mozilla's clubcard.
 */
public final class Veto {
  /** Its sections are named as the first filter's are, after this. */
  public static final String PREFIX = "veto_";

  public static final int BITS = 1;

  private Veto() {}

  public static long seed(long filterSeed) {
    return filterSeed + Hashes.SECOND_MULTIPLIER;
  }

  /**
   * The bits of the first filter that make both smallest, or 0 if it does not pay. A further bit
   * costs one for each member, and spares the veto half of the other keys that pass.
   */
  public static int bitsBefore(long members, long others) {
    int bits = 0;
    while (bits < Integer.SIZE && (others >> bits) / 2 >= Math.max(1, members)) {
      bits++;
    }
    return bits;
  }
}
