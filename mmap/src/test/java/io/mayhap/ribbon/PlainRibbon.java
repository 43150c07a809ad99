package io.mayhap.ribbon;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import io.mayhap.internal.container.Mixer;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.stream.IntStream;

/** The oracle: the paper's construction, with the keys in arrival order and no care for speed. */
@SuppressWarnings("ArrayRecordComponent")
record PlainRibbon(int width, int bits, long[] keys) {
  private static BigInteger unsigned(long word) {
    return BigInteger.valueOf(word >>> 1).shiftLeft(1).add(BigInteger.valueOf(word & 1));
  }

  @SuppressWarnings("ArrayRecordComponent")
  record Band(BigInteger[] rows, int[] results) {}

  static long seed(int ordinal) {
    long t = ordinal * 0xc78219a23eeadd03L;
    return (t ^ ((t & 0xf0f0f0f0f0f0f0f0L) >>> 4)) & 0xffffffffL;
  }

  /** The first ordinal under which banding succeeds, or -1. */
  int ordinal() {
    for (int ordinal = 0; ordinal < 64; ordinal++) {
      if (band(ordinal) != null) {
        return ordinal;
      }
    }
    return -1;
  }

  private Band band(int ordinal) {
    int slots =
        Math.max(2, Math.ceilDiv((int) ((1 + (4 + bits / 4.0) / width) * keys.length), width))
            * width;
    Band band = new Band(new BigInteger[slots], new int[slots]);
    for (long key : keys) {
      long hash = Mixer.mix(key + seed(ordinal));
      int slot = (int) Math.unsignedMultiplyHigh(hash, slots - width + 1L);
      long a = hash * 0xc28f82822b650bedL;
      int result = width == 64 ? 0 : (int) Long.reverseBytes(a);
      BigInteger row =
          width == 64
              ? unsigned(a | 1)
              : unsigned(a).shiftLeft(64).or(unsigned((a ^ 0xc367844a6e52731dL) | 1));
      while (row.signum() != 0 && band.rows[slot] != null) {
        row = row.xor(band.rows[slot]);
        result ^= band.results[slot];
        int shift = Math.max(0, row.getLowestSetBit());
        row = row.shiftRight(shift);
        slot += shift;
      }
      if (row.signum() != 0) {
        band.rows[slot] = row;
        band.results[slot] = result;
      } else if (result != 0) {
        return null;
      }
    }
    return band;
  }

  byte[] solution() {
    Band band =
        IntStream.range(0, 64)
            .mapToObj(this::band)
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow();
    ByteBuffer out = ByteBuffer.allocate(band.rows.length * bits / 8).order(LITTLE_ENDIAN);
    for (int column = 0; column < bits; column++) {
      BigInteger state = BigInteger.ZERO;
      for (int slot = band.rows.length - 1; slot >= 0; slot--) {
        boolean empty = band.rows[slot] == null;
        long result = empty && width == 64 ? slot * 0x9E3779B185EBCA87L : band.results[slot];
        state = state.shiftLeft(1).clearBit(width);
        int parity = empty ? 0 : state.and(band.rows[slot]).bitCount();
        state = ((parity ^ (result >>> column)) & 1) == 0 ? state : state.setBit(0);
        for (int half = 0; slot % width == 0 && half < width; half += 64) {
          int at = ((slot / width * bits + column) * width + half) / 8;
          out.putLong(at, state.shiftRight(half).longValue());
        }
      }
    }
    return out.array();
  }
}
