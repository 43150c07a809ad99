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
import org.jspecify.annotations.Nullable;

/** The keys of the {@code host} type: their tags, bits, spellings and shapes. */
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

  /** The other key that lists a level, or null. */
  static @Nullable SpelledKey twin(SpelledKey level) {
    int tag = level.spelling()[0];
    return tag < V4
        ? retag(level, NAME_AND_BELOW)
        : isWholeAddress(tag) ? retag(level, tag + 1) : null;
  }

  static SpelledKey retag(SpelledKey key, int tag) {
    byte[] spelling = key.spelling().clone();
    spelling[0] = (byte) tag;
    return new SpelledKey(key(key.key(), tag - key.spelling()[0]), spelling);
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

  /**
   * The levels of the name or whole address that an entry matches, or none if it matches only
   * below.
   */
  static List<SpelledKey> levels(SpelledKey key) {
    int tag = key.spelling()[0];
    byte[] body = Arrays.copyOfRange(key.spelling(), 1, key.spelling().length);
    if (tag < V4) {
      return tag != BELOW ? levels(body) : List.of();
    }
    int bits = body.length * Byte.SIZE;
    ByteBuffer words = ByteBuffer.wrap(Arrays.copyOf(body, 2 * Long.BYTES));
    return isWholeAddress(tag)
        ? levels(new Address(words.getLong(), words.getLong(), bits))
        : List.of();
  }

  /** Whether the family's sections hold this very key. */
  static boolean isHeld(SpelledKey key, Shapes shapes, LongPredicate passes) {
    byte[] spelling = key.spelling();
    int tag = spelling[0];
    int shape =
        tag >= V4
            ? prefixShape(tag)
            : nameShape(tag, DomainNames.depth(DomainNames.scan(spelling, 1, spelling.length)));
    return shapes.has(shape) && passes.test(key.key());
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
