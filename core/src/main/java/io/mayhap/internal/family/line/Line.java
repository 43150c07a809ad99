package io.mayhap.internal.family.line;

import io.mayhap.internal.family.Hashes;

/** The geometry, and a key's equation, for both the solver and the kernel. */
final class Line {
  static final int UNKNOWNS = 64;
  static final int BIN_BITS = 6;
  static final int BINS = 1 << BIN_BITS;
  static final int MAX_ENTRY = 254;
  static final byte STASHED_ENTRY = (byte) 0xff;

  /** As far as the last bucket's entry can reach, so that no entry points outside the file. */
  static final int SPARE_BLOCKS = 4;

  static final int PICKS = 5;
  static final int PICK_BITS = 6;

  private static final int FINGERPRINT_SHIFT = 26;

  private Line() {}

  /** The word whose top holds the five picks and then the fingerprint's first byte. */
  static long equation(long hash) {
    return hash * Hashes.FIRST_MULTIPLIER;
  }

  static long pick(long equation, int index) {
    return (equation >>> (Long.SIZE - PICK_BITS * (index + 1))) & (UNKNOWNS - 1);
  }

  static int firstByte(long equation) {
    return (int) ((equation >>> FINGERPRINT_SHIFT) & 0xff);
  }

  /** The fingerprint's other three bytes. */
  static int furtherBytes(long hash) {
    return (int) ((hash * Hashes.SECOND_MULTIPLIER) >>> 40);
  }

  /** All 32 bits. A filter uses the lowest of them. */
  static int fingerprint(long hash) {
    return firstByte(equation(hash)) | (furtherBytes(hash) << Byte.SIZE);
  }

  static int planes(int bits) {
    return bits / Byte.SIZE;
  }

  static int tailBits(int bits) {
    return bits % Byte.SIZE;
  }

  /** The bytes of one block in the tail. */
  static int tailBytes(int bits) {
    return tailBits(bits) * UNKNOWNS / Byte.SIZE;
  }
}
