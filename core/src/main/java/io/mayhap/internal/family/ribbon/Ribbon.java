package io.mayhap.internal.family.ribbon;

import io.mayhap.internal.family.Hashes;

/** A key's equation, for both the solvers and the kernels. */
final class Ribbon {
  static final int NARROW = 64;
  static final int WIDE = 128;

  private static final long LOW_HALF_MASK = 0xc367844a6e52731dL;
  private static final long ORDINAL_MULTIPLIER = 0xc78219a23eeadd03L;
  private static final long HIGH_NIBBLES = 0xf0f0f0f0f0f0f0f0L;

  private Ribbon() {}

  static int slots(int keys, int bits, int width) {
    int wanted = (int) ((1 + (4 + bits / 4.0) / width) * keys);
    return Math.max(2, Math.ceilDiv(wanted, width)) * width;
  }

  static long start(long hash, long slots, int width) {
    return Hashes.scale(hash, slots - width + 1);
  }

  static long narrowRow(long hash) {
    return highRow(hash) | 1;
  }

  static long highRow(long hash) {
    return hash * Hashes.FIRST_MULTIPLIER;
  }

  static long lowRow(long hash) {
    return (highRow(hash) ^ LOW_HALF_MASK) | 1;
  }

  static int result(long hash) {
    return (int) Long.reverseBytes(highRow(hash));
  }

  static long ordinalSeed(int ordinal) {
    long t = ordinal * ORDINAL_MULTIPLIER;
    return (t ^ ((t & HIGH_NIBBLES) >>> 4)) & 0xffffffffL;
  }
}
