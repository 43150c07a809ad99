package io.mayhap.internal.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.hosts.Address;
import io.mayhap.internal.hosts.AddressRange;
import io.mayhap.internal.hosts.DomainNames;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;

/** The keys of the {@code host} type: their tags, bits, spellings and shapes. */
final class HostKeys {
  static final int NAME = 1;
  static final int BELOW = 2;

  /** One key in place of the other two. Only the family's sections have it. */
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

  static int prefixShape(int tag) {
    return FIRST_PREFIX_SHAPE + tag - V4;
  }

  static long prefixKey(long high, long low, int bits, int length) {
    long front = Long.reverseBytes(high & Address.highMask(length));
    long hash =
        bits == Address.V4_BITS
            ? KeyEncoder.XXH3.hashIntToLong((int) front)
            : KeyEncoder.XXH3.hashLongLongToLong(
                front, Long.reverseBytes(low & Address.lowMask(length)));
    return key(hash, prefixTag(bits, length));
  }

  /** For a name that is {@linkplain DomainNames#canonical canonical}, from an index on. */
  static SpelledKey spellName(int tag, byte[] name, int from) {
    int length = name.length - from;
    byte[] spelling =
        ByteBuffer.allocate(1 + length).put((byte) tag).put(name, from, length).array();
    return new SpelledKey(key(KeyEncoder.XXH3.hashBytesToLong(name, from, length), tag), spelling);
  }

  static SpelledKey spellPrefix(Address address, int length) {
    Address first = address.first(length);
    ByteBuffer whole = ByteBuffer.allocate(1 + 2 * Long.BYTES);
    whole.put((byte) prefixTag(first.bits(), length)).putLong(first.high()).putLong(first.low());
    return new SpelledKey(
        prefixKey(first.high(), first.low(), first.bits(), length),
        Arrays.copyOf(whole.array(), 1 + first.bits() / Byte.SIZE));
  }

  static List<SpelledKey> levels(byte[] name) {
    List<SpelledKey> levels = new ArrayList<>();
    for (int at = 0; at < name.length; at = DomainNames.parent(name, at, name.length)) {
      levels.add(spellName(at == 0 ? NAME : BELOW, name, at));
    }
    return levels;
  }

  static List<SpelledKey> levels(Address address) {
    List<SpelledKey> levels = new ArrayList<>();
    for (int length = address.bits(); length >= 0; length -= AddressRange.STEP) {
      levels.add(spellPrefix(address, length));
    }
    return levels;
  }

  /** The levels of the one name or address that a key stands for, or none. */
  static List<SpelledKey> levels(SpelledKey key) {
    int tag = key.spelling()[0];
    byte[] body = Arrays.copyOfRange(key.spelling(), 1, key.spelling().length);
    if (tag < V4) {
      return tag == NAME ? levels(body) : List.of();
    }
    int bits = body.length * Byte.SIZE;
    ByteBuffer words = ByteBuffer.wrap(Arrays.copyOf(body, 2 * Long.BYTES));
    return tag == prefixTag(bits, bits)
        ? levels(new Address(words.getLong(), words.getLong(), bits))
        : List.of();
  }

  /**
   * Whether the family's sections hold a key, or for a name the key that stands for it and another.
   */
  static boolean isListed(SpelledKey key, Shapes shapes, LongPredicate passes) {
    byte[] spelling = key.spelling();
    int tag = spelling[0];
    if (tag >= V4) {
      return shapes.has(prefixShape(tag)) && passes.test(key.key());
    }
    int depth = DomainNames.depth(DomainNames.scan(spelling, 1, spelling.length));
    return (shapes.has(nameShape(tag, depth)) && passes.test(key.key()))
        || (shapes.has(nameShape(NAME_AND_BELOW, depth))
            && passes.test(key(key.key(), NAME_AND_BELOW - tag)));
  }

  /** The name, or the first address, without its wildcard or length. */
  static String show(SpelledKey key) {
    byte[] body = Arrays.copyOfRange(key.spelling(), 1, key.spelling().length);
    try {
      return key.spelling()[0] < V4
          ? new String(body, UTF_8)
          : InetAddress.getByAddress(body).getHostAddress();
    } catch (UnknownHostException e) {
      throw new AssertionError("an address has 4 or 16 bytes", e);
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
    int prefixes = 0;
    for (int length = 0; length <= bits; length += AddressRange.STEP) {
      prefixes += count(shapes, prefixShape(prefixTag(bits, length)));
    }
    return prefixes;
  }

  private static int count(Shapes shapes, int shape) {
    return shapes.has(shape) ? 1 : 0;
  }
}
