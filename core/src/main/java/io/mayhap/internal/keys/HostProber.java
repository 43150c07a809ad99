package io.mayhap.internal.keys;

import static io.mayhap.internal.keys.HostKeys.BELOW;
import static io.mayhap.internal.keys.HostKeys.NAME;
import static io.mayhap.internal.keys.HostKeys.NAME_AND_BELOW;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.internal.hosts.Address;
import io.mayhap.internal.hosts.AddressRange;
import io.mayhap.internal.hosts.Addresses;
import io.mayhap.internal.hosts.DomainNames;
import io.mayhap.internal.hosts.HostPart;

/**
 * Walks a query's levels, from the closest to the widest: a name and its parents, or an address's
 * prefixes. ASCII is read in place. Only a query that meets an override is spelled out.
 */
final class HostProber implements Prober {
  /** Room for an address's probes. They are all made first, so that their cache misses overlap. */
  private static final ThreadLocal<long[]> PREFIXES =
      ThreadLocal.withInitial(() -> new long[Address.V6_BITS / AddressRange.STEP + 2]);

  private final Shapes shapes;

  HostProber(Shapes shapes) {
    this.shapes = shapes;
  }

  @Override
  public boolean anyPasses(CharSequence query, Probes filter) {
    // A lone surrogate becomes '?', which only an ignored part of a query may hold.
    String text = CharSequences.textOf(query);
    byte[] utf8 = text.getBytes(UTF_8);
    if (text.indexOf(':') >= 0 || text.indexOf('@') >= 0) {
      Utf8.refuseLoneSurrogates(text);
    }
    return anyPassesWritten(utf8, 0, utf8.length, filter);
  }

  @Override
  public <T> boolean anyPasses(
      T query, long offset, long length, ByteAccess<T> access, Probes filter) {
    return query instanceof byte[] array
        ? anyPassesWritten(array, (int) offset, (int) length, filter)
        : anyPassesWritten(KeyEncoder.copy(query, offset, length, access), 0, (int) length, filter);
  }

  @Override
  public boolean anyPassesWritten(byte[] utf8, int offset, int length, Probes filter) {
    int end = offset + length;
    long address = length > 0 && utf8[end - 1] <= '9' ? Addresses.v4OrNone(utf8, offset, end) : -1;
    if (address >= 0) {
      return askV4((int) address, filter);
    }
    int findings = DomainNames.scan(utf8, offset, DomainNames.withoutRoot(utf8, offset, end));
    return (findings & DomainNames.HAS_OTHERS) == 0
        ? askHost(utf8, offset, end, findings, filter)
        : askWithin(utf8, offset, end, filter);
  }

  private boolean askWithin(byte[] utf8, int offset, int end, Probes filter) {
    int start = (int) Ascii.skipSpace(utf8, offset, end, KeyEncoder.ARRAYS);
    long place =
        HostPart.find(utf8, start, (int) Ascii.skipSpaceBack(utf8, start, end, KeyEncoder.ARRAYS));
    int from = HostPart.from(place);
    int to = HostPart.to(place);
    if (!Utf8.isWellFormed(utf8, start, from, KeyEncoder.ARRAYS)) {
      throw new IllegalArgumentException("the query is not valid UTF-8");
    }
    if (HostPart.isV6(place)) {
      return askV6(Addresses.v6(utf8, from, to, true), Addresses.v6(utf8, from, to, false), filter);
    }
    int findings = DomainNames.scan(utf8, from, DomainNames.withoutRoot(utf8, from, to));
    if ((findings & DomainNames.HAS_OTHERS) == 0) {
      return askHost(utf8, from, to, findings, filter);
    }
    byte[] name = DomainNames.canonical(utf8, from, to);
    return askName(name, 0, name.length, DomainNames.scan(name, 0, name.length), filter);
  }

  /** For an ASCII name, or an IPv4 address. */
  private boolean askHost(byte[] text, int from, int to, int findings, Probes filter) {
    int end = DomainNames.withoutRoot(text, from, to);
    return DomainNames.endsInNumber(text, from, end)
        ? askV4(Addresses.v4(text, from, to), filter)
        : askName(text, from, end, findings, filter);
  }

  private boolean askName(byte[] text, int from, int to, int findings, Probes filter) {
    boolean hasOverrides = filter.hasOverrides();
    boolean isListed = false;
    int tag = NAME;
    for (int depth = DomainNames.depth(findings), at = from; depth > 0; depth--) {
      boolean triesOwn = shapes.has(HostKeys.nameShape(tag, depth));
      boolean triesBoth = shapes.has(HostKeys.nameShape(NAME_AND_BELOW, depth));
      if (triesOwn || triesBoth || hasOverrides) {
        long hash = HostEncoder.hashName(text, at, to, findings);
        long own = HostKeys.key(hash, tag);
        long both = HostKeys.key(hash, NAME_AND_BELOW);
        if (hasOverrides && (filter.mayOverrule(own) || filter.mayOverrule(both))) {
          return filter.holds(HostKeys.levels(DomainNames.canonical(text, from, to)));
        }
        isListed |= triesOwn && filter.passes(own);
        isListed |= triesBoth && filter.passes(both);
      }
      at = DomainNames.parent(text, at, to);
      tag = BELOW;
    }
    return isListed;
  }

  boolean askV4(int address, Probes filter) {
    return askAddress((long) address << Integer.SIZE, 0, Address.V4_BITS, filter);
  }

  boolean askV6(long high, long low, Probes filter) {
    return Address.isMapped(high, low)
        ? askV4((int) low, filter)
        : askAddress(high, low, Address.V6_BITS, filter);
  }

  private boolean askAddress(long high, long low, int bits, Probes filter) {
    boolean hasOverrides = filter.hasOverrides();
    long[] keys = PREFIXES.get();
    int count = 0;
    // The step beyond the whole address is its twin.
    for (int length = bits + AddressRange.STEP; length >= 0; length -= AddressRange.STEP) {
      boolean tries = shapes.has(HostKeys.prefixShape(HostKeys.prefixTag(bits, length)));
      if (tries || hasOverrides) {
        long key = HostKeys.prefixKey(high, low, bits, length);
        if (hasOverrides && filter.mayOverrule(key)) {
          return filter.holds(HostKeys.levels(new Address(high, low, bits)));
        }
        keys[count] = key;
        count += tries ? 1 : 0;
      }
    }
    return filter.anyPasses(keys, count);
  }
}
