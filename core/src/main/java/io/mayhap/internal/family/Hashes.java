package io.mayhap.internal.family;

/** Constants and arithmetic that the families share. */
public final class Hashes {
  /** Added beside the seed, because scatter(0) is 0 and that hash would pass far too often. */
  public static final long ZERO_GUARD = 0x2545f4914f6cdd1dL;

  /** Odd multipliers that draw further bits from a hash. */
  public static final long FIRST_MULTIPLIER = 0xc28f82822b650bedL;

  public static final long SECOND_MULTIPLIER = 0x9e3779b97f4a7c15L;

  private Hashes() {}

  /** Maps a hash to 0 up to {@code range}, keeping the order. */
  public static long scale(long hash, long range) {
    return Math.unsignedMultiplyHigh(hash, range);
  }
}
