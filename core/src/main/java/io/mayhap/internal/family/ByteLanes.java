package io.mayhap.internal.family;

/**
 * Sums of up to 64 unknowns of a byte each, eight at a time. Unknown {@code 8 * b + i} is byte b of
 * word i, so that one shift of a row gives a whole word's selectors.
 */
public final class ByteLanes {
  public static final long LOW_BITS = 0x0101010101010101L;

  private ByteLanes() {}

  /** Keeps those unknowns of word {@code index} whose bits are set in the row. */
  public static long select(long word, long row, int index) {
    return word & (((row >>> index) & LOW_BITS) * 0xff);
  }

  /** The XOR of a word's bytes. */
  public static int fold(long word) {
    word ^= word >>> 32;
    word ^= word >>> 16;
    return (int) (word ^ (word >>> 8)) & 0xff;
  }
}
