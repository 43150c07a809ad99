package io.mayhap.format.container;

/** The format's one bijection on 64 bits: the finaliser of MurmurHash3. */
public final class Mixer {
  public static final long FIRST = 0xff51afd7ed558ccdL;
  public static final long SECOND = 0xc4ceb9fe1a85ec53L;
  private static final long FIRST_INVERSE = 0x4f74430c22a54005L;
  private static final long SECOND_INVERSE = 0x9cb4b2f8129337dbL;

  private Mixer() {}

  public static long mix(long h) {
    return mix(h, FIRST, SECOND);
  }

  /** For callers that hold the multipliers in registers. */
  public static long mix(long h, long first, long second) {
    h = (h ^ (h >>> 33)) * first;
    h = (h ^ (h >>> 33)) * second;
    return h ^ (h >>> 33);
  }

  public static long unmix(long h) {
    return mix(h, SECOND_INVERSE, FIRST_INVERSE);
  }
}
