package io.mayhap.internal.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.hosts.Address;
import io.mayhap.internal.hosts.AddressRange;
import io.mayhap.internal.hosts.DomainNames;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The keys of the {@code host} type: their tags, bits, canonical forms and shapes. */
final class HostKeys {
  static final int NAME = 1;
  static final int BELOW = 2;

  /** The <em>twin</em> of the other two: an entry of its own, so that each is removed apart. */
  static final int NAME_AND_BELOW = 3;

  private static final int V4 = 16;
  private static final int V6 = 32;
  private static final int FIRST_PREFIX_SHAPE = 64;
  private static final int DEPTHS = 128;

  private HostKeys() {}

  static long key(long bodyHash, int tag) {
    return bodyHash + tag * Hashes.SECOND_MULTIPLIER;
  }

  static int nameShape(int tag, int depth) {
    return tag * DEPTHS + depth;
  }

  static int prefixTag(int bits, int length) {
    return (bits == Address.V4_BITS ? V4 : V6) + length / AddressRange.STEP;
  }

  /** The twin of a whole address is that address as a part of a range. Its tag is the next. */
  static boolean isWholeAddress(int tag) {
    return tag == prefixTag(Address.V4_BITS, Address.V4_BITS)
        || tag == prefixTag(Address.V6_BITS, Address.V6_BITS);
  }

  static boolean isName(int tag) {
    return tag < V4;
  }

  static int tag(CanonicalKey key) {
    return key.bytes()[0];
  }

  /** A key's name, or its first address. */
  static byte[] body(CanonicalKey key) {
    return Arrays.copyOfRange(key.bytes(), 1, key.bytes().length);
  }

  /** The hash of an ASCII name in small letters. */
  static long hashName(byte[] text, int from, int to, int findings) {
    return (findings & DomainNames.HAS_CAPITALS) == 0
        ? KeyCodec.XXH3.hashBytesToLong(text, from, to - from)
        : KeyCodec.XXH3.hashBytesToLong(text, from, to - from, Ascii.LOWERED);
  }

  static CanonicalKey retag(CanonicalKey key, int tag) {
    byte[] form = key.bytes().clone();
    form[0] = (byte) tag;
    return new CanonicalKey(key(key.key(), tag - tag(key)), form);
  }

  static int prefixShape(int tag) {
    return FIRST_PREFIX_SHAPE + tag - V4;
  }

  static long prefixKey(long high, long low, int bits, int length) {
    long front = Long.reverseBytes(high & Address.highMask(length));
    long hash =
        bits == Address.V4_BITS
            ? KeyCodec.XXH3.hashIntToLong((int) front)
            : KeyCodec.XXH3.hashLongLongToLong(
                front, Long.reverseBytes(low & Address.lowMask(length)));
    return key(hash, prefixTag(bits, length));
  }

  /** For an ASCII name with no final dot. */
  static CanonicalKey ofName(int tag, byte[] text, int from, int to) {
    byte[] form = new byte[1 + to - from];
    form[0] = (byte) tag;
    Ascii.LOWERED.copyToByteArray(text, from, form, 1, to - from);
    return new CanonicalKey(key(KeyCodec.XXH3.hashBytesToLong(form, 1, to - from), tag), form);
  }

  static CanonicalKey ofPrefix(Address address, int length) {
    Address first = address.first(length);
    ByteBuffer whole = ByteBuffer.allocate(1 + 2 * Long.BYTES);
    whole.put((byte) prefixTag(first.bits(), length)).putLong(first.high()).putLong(first.low());
    return new CanonicalKey(
        prefixKey(first.high(), first.low(), first.bits(), length),
        Arrays.copyOf(whole.array(), 1 + first.bits() / Byte.SIZE));
  }

  static int shape(CanonicalKey key) {
    byte[] form = key.bytes();
    return isName(tag(key))
        ? nameShape(tag(key), DomainNames.depth(DomainNames.scan(form, 1, form.length)))
        : prefixShape(tag(key));
  }

  /** The name, or the first address, without its wildcard or length. */
  static String show(CanonicalKey key) {
    byte[] body = body(key);
    try {
      return isName(tag(key))
          ? new String(body, UTF_8)
          : InetAddress.getByAddress(body).getHostAddress();
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException("an address has 4 or 16 bytes", e);
    }
  }

  static int mostProbes(Shapes shapes) {
    int most = Math.max(prefixes(shapes, Address.V4_BITS), prefixes(shapes, Address.V6_BITS));
    int parents = 0;
    for (int depth = 1; depth < DEPTHS; depth++) {
      parents += count(shapes, nameShape(NAME_AND_BELOW, depth));
      most = Math.max(most, parents + count(shapes, nameShape(NAME, depth)));
      parents += count(shapes, nameShape(BELOW, depth));
    }
    return most;
  }

  private static int prefixes(Shapes shapes, int bits) {
    int prefixes = count(shapes, prefixShape(prefixTag(bits, bits) + 1));
    for (int length = 0; length <= bits; length += AddressRange.STEP) {
      prefixes += count(shapes, prefixShape(prefixTag(bits, length)));
    }
    return prefixes;
  }

  private static int count(Shapes shapes, int shape) {
    return shapes.has(shape) ? 1 : 0;
  }
}
