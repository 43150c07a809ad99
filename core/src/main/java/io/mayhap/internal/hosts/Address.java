package io.mayhap.internal.hosts;

/**
 * An IP address, as the leading bits of two words. So a prefix is cut alike from either version.
 *
 * @param bits 32 or 128
 */
public record Address(long high, long low, int bits) {
  public static final int V4_BITS = 32;
  public static final int V6_BITS = 128;

  public static Address v4(int address) {
    return new Address((long) address << Integer.SIZE, 0, V4_BITS);
  }

  /** Whether an IPv6 address lies within {@code ::ffff:0:0/96}, and so stands for an IPv4 one. */
  public static boolean isMapped(long high, long low) {
    return high == 0 && (low >>> Integer.SIZE) == 0xffff;
  }

  /** The ones of a prefix of this length that lie in the first word. */
  public static long highMask(int length) {
    return length <= 0 ? 0 : -1L << (Long.SIZE - Math.min(length, Long.SIZE));
  }

  public static long lowMask(int length) {
    return highMask(length - Long.SIZE);
  }

  boolean isMapped() {
    return bits == V6_BITS && isMapped(high, low);
  }

  Address unmapped() {
    return isMapped() ? v4((int) low) : this;
  }

  /** The first address of its prefix of this length. */
  public Address first(int length) {
    return new Address(high & highMask(length), low & lowMask(length), bits);
  }

  Address last(int length) {
    return new Address(high | ~highMask(length), low | ~lowMask(length), bits).first(bits);
  }

  Address next() {
    return bits == V4_BITS
        ? new Address(high + (1L << Integer.SIZE), 0, bits)
        : new Address(low == -1 ? high + 1 : high, low + 1, bits);
  }

  boolean isAfter(Address other) {
    return (high == other.high
            ? Long.compareUnsigned(low, other.low)
            : Long.compareUnsigned(high, other.high))
        > 0;
  }
}
