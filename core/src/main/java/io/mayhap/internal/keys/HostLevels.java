package io.mayhap.internal.keys;

import static io.mayhap.internal.keys.HostKeys.BELOW;
import static io.mayhap.internal.keys.HostKeys.NAME;
import static io.mayhap.internal.keys.HostKeys.NAME_AND_BELOW;
import static io.mayhap.internal.keys.KeyCodec.ARRAYS;

import io.mayhap.internal.hosts.Address;
import io.mayhap.internal.hosts.AddressRange;
import io.mayhap.internal.hosts.Addresses;
import io.mayhap.internal.hosts.DomainNames;
import io.mayhap.internal.hosts.HostPart;
import java.nio.ByteBuffer;

/**
 * Walks a query's levels, from the closest to the widest: a name and its parents, or an address's
 * prefixes. ASCII is read in place.
 */
final class HostLevels {
  private HostLevels() {}

  /** The exact levels of a key's name, or of its first address. */
  static Probes of(CanonicalKey key) {
    Probes levels = Probes.exact();
    byte[] body = HostKeys.body(key);
    if (HostKeys.isName(HostKeys.tag(key))) {
      ofName(body, 0, body.length, DomainNames.scan(body, 0, body.length), levels);
    } else {
      ofAddress(body, levels);
    }
    return levels;
  }

  static void ofAddress(byte[] address, Probes out) {
    ByteBuffer words = ByteBuffer.wrap(address);
    if (address.length == Integer.BYTES) {
      ofV4(words.getInt(), out);
    } else {
      ofV6(words.getLong(), words.getLong(), out);
    }
  }

  static void ofWritten(byte[] utf8, int from, int to, Probes out) {
    if (!ofBare(utf8, from, to, out)) {
      ofHostWithin(utf8, from, to, out);
    }
  }

  /** Takes the usual query, of an IPv4 address or an ASCII name, and returns false for others. */
  static boolean ofBare(byte[] utf8, int from, int to, Probes out) {
    long address = to > from && utf8[to - 1] <= '9' ? Addresses.v4OrNone(utf8, from, to) : -1;
    if (address >= 0) {
      ofV4((int) address, out);
    }
    return address >= 0 || ofAscii(utf8, from, to, out);
  }

  /** For a URL, an e-mail address, a host with a port, IPv6, or a name in another script. */
  static void ofHostWithin(byte[] utf8, int offset, int end, Probes out) {
    int start = (int) Ascii.skipSpace(utf8, offset, end, ARRAYS);
    long place = HostPart.find(utf8, start, (int) Ascii.skipSpaceBack(utf8, start, end, ARRAYS));
    int from = HostPart.from(place);
    int to = HostPart.to(place);
    if (!Utf8.isWellFormed(utf8, start, from, ARRAYS)) {
      throw new IllegalArgumentException("the query is not valid UTF-8");
    }
    if (HostPart.isV6(place)) {
      ofV6(Addresses.v6(utf8, from, to, true), Addresses.v6(utf8, from, to, false), out);
    } else if (!ofAscii(utf8, from, to, out)) {
      byte[] name = DomainNames.ofQuery(utf8, from, to);
      ofName(name, 0, name.length, DomainNames.scan(name, 0, name.length), out);
    }
  }

  /** Takes an ASCII name or an IPv4 address, and returns false for a byte that neither has. */
  private static boolean ofAscii(byte[] text, int from, int to, Probes out) {
    int end = DomainNames.withoutRoot(text, from, to);
    int findings = DomainNames.scan(text, from, end);
    if ((findings & DomainNames.HAS_OTHERS) != 0) {
      return false;
    } else if (DomainNames.endsInNumber(text, from, end)) {
      ofV4(Addresses.v4(text, from, to), out);
    } else {
      ofName(text, from, end, findings, out);
    }
    return true;
  }

  private static void ofName(byte[] text, int from, int to, int findings, Probes out) {
    Shapes wanted = out.wanted();
    int tag = NAME;
    for (int depth = DomainNames.depth(findings), at = from; depth > 0; depth--) {
      int own = HostKeys.nameShape(tag, depth);
      int both = HostKeys.nameShape(NAME_AND_BELOW, depth);
      if (out.isExact()) {
        CanonicalKey level = HostKeys.ofName(tag, text, at, to);
        out.add(level, own);
        out.add(HostKeys.retag(level, NAME_AND_BELOW), both | Probes.TWIN);
      } else if (wanted.has(own) || wanted.has(both)) {
        long hash = HostKeys.hashName(text, at, to, findings);
        if (wanted.has(own)) {
          out.add(HostKeys.key(hash, tag), own);
        }
        if (wanted.has(both)) {
          out.add(HostKeys.key(hash, NAME_AND_BELOW), both);
        }
      }
      at = depth > 1 ? DomainNames.parent(text, at, to) : to;
      tag = BELOW;
    }
  }

  private static void ofV4(int address, Probes out) {
    ofPrefixes((long) address << Integer.SIZE, 0, Address.V4_BITS, out);
  }

  private static void ofV6(long high, long low, Probes out) {
    if (Address.isMapped(high, low)) {
      ofV4((int) low, out);
    } else {
      ofPrefixes(high, low, Address.V6_BITS, out);
    }
  }

  private static void ofPrefixes(long high, long low, int bits, Probes out) {
    Shapes wanted = out.wanted();
    for (int step = -1; step <= bits / AddressRange.STEP; step++) {
      // The whole address comes first, and then its twin, which is a step longer.
      int length = bits - AddressRange.STEP * (step > 0 ? step : -1 - step);
      int shape = HostKeys.prefixShape(HostKeys.prefixTag(bits, length));
      if (out.isExact()) {
        out.add(
            HostKeys.ofPrefix(new Address(high, low, bits), length),
            length > bits ? shape | Probes.TWIN : shape);
      } else if (wanted.has(shape)) {
        out.add(HostKeys.prefixKey(high, low, bits, length), shape);
      }
    }
  }
}
