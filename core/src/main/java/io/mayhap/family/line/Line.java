package io.mayhap.family.line;

import io.mayhap.family.Hashes;

/** The geometry, and a key's equation, for both the solver and the kernel. */
final class Line {
  static final int UNKNOWNS = 64;
  static final int BUCKET_KEYS = 60;
  static final int BIN_BITS = 7;
  static final int BINS = 1 << BIN_BITS;
  static final int GROUP_BITS = 8;
  static final int GROUP_BUCKETS = 1 << GROUP_BITS;
  static final char STASHED_ENTRY = 0xFFFF;

  private static final int PICK_BITS = 6;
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

  /** All 32 bits. A filter uses the lowest of them. */
  static int fingerprint(long hash) {
    return firstByte(equation(hash)) | ((int) ((hash * Hashes.SECOND_MULTIPLIER) >>> 40) << 8);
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

  static long groups(long buckets) {
    return Math.ceilDiv(buckets, GROUP_BUCKETS);
  }
}
