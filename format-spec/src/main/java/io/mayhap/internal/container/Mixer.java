package io.mayhap.internal.container;

/** The format's bijections on 64 bits: the finaliser of MurmurHash3, and its two parts. */
public final class Mixer {
  public static final long FIRST = 0xff51afd7ed558ccdL;
  public static final long SECOND = 0xc4ceb9fe1a85ec53L;
  private static final long FIRST_INVERSE = 0x4f74430c22a54005L;
  private static final long SECOND_INVERSE = 0x9cb4b2f8129337dbL;

  private Mixer() {}

  public static long mix(long h) {
    return fold(scatter(h));
  }

  /** All of {@link #mix} but its last step, which leaves the top bits alone. Keys go by those. */
  public static long scatter(long h) {
    return scatter(h, FIRST, SECOND);
  }

  /** For callers that hold the multipliers in registers. */
  public static long scatter(long h, long first, long second) {
    return fold(fold(h) * first) * second;
  }

  public static long unscatter(long h) {
    return fold(fold(h * SECOND_INVERSE) * FIRST_INVERSE);
  }

  /** It is its own inverse. */
  public static long fold(long h) {
    return h ^ (h >>> 33);
  }
}
