package io.mayhap.internal.keys;

import static io.mayhap.internal.keys.HostKeys.BELOW;
import static io.mayhap.internal.keys.HostKeys.NAME;
import static io.mayhap.internal.keys.HostKeys.NAME_AND_BELOW;

import io.mayhap.internal.hosts.Address;
import io.mayhap.internal.hosts.AddressRange;
import io.mayhap.internal.hosts.DomainNames;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;

/**
 * Turns names, wildcards, addresses and ranges into keys, and notes the shapes of those it gives.
 */
final class HostExpander implements Expander {
  private static final String BEFORE_NAME = "=";
  private static final String BEFORE_NAME_AND_BELOW = "*.";
  private static final String BEFORE_BELOW = "?*.";

  private final boolean subdomains;
  private volatile Shapes shapes;

  HostExpander(Shapes shapes) {
    this.subdomains = shapes.subdomains();
    this.shapes = shapes;
  }

  Shapes shapes() {
    return shapes;
  }

  @Override
  public void expand(byte[] utf8, int offset, int length, LongConsumer keys) {
    int from = (int) Ascii.skipSpace(utf8, offset, offset + length, KeyEncoder.ARRAYS);
    int to = (int) Ascii.skipSpaceBack(utf8, from, offset + length, KeyEncoder.ARRAYS);
    int start = nameStart(utf8, from, to);
    int end = DomainNames.withoutRoot(utf8, start, to);
    int findings = DomainNames.scan(utf8, start, end);
    boolean endsInLetter = end > start && utf8[end - 1] > '9';
    if ((findings & DomainNames.HAS_OTHERS) == 0
        && endsInLetter
        && !DomainNames.endsInNumber(utf8, start, end)) {
      keys.accept(nameKey(tag(start - from, subdomains), utf8, start, end, findings));
    } else if (start == from && AddressRange.resembles(utf8, from, to)) {
      AddressRange range = AddressRange.parse(utf8, from, to);
      range.forEachPrefix((first, bits) -> keys.accept(prefixKey(first, entryLength(range, bits))));
    } else {
      byte[] name = canonical(utf8, start, to);
      keys.accept(
          nameKey(
              tag(start - from, subdomains),
              name,
              0,
              name.length,
              DomainNames.scan(name, 0, name.length)));
    }
  }

  @Override
  public void spell(
      byte[] utf8, int offset, int length, Verb verb, BiConsumer<SpelledKey, Verb> keys) {
    int from = (int) Ascii.skipSpace(utf8, offset, offset + length, KeyEncoder.ARRAYS);
    int to = (int) Ascii.skipSpaceBack(utf8, from, offset + length, KeyEncoder.ARRAYS);
    int start = nameStart(utf8, from, to);
    if (start == from && AddressRange.resembles(utf8, from, to)) {
      spellRange(AddressRange.parse(utf8, from, to), verb, keys);
      return;
    }
    byte[] name = canonical(utf8, start, to);
    // An allow rule comes from a syntax that says how far it reaches.
    boolean isAllowRule =
        verb == Verb.ALLOW || verb == Verb.DISALLOW || verb == Verb.EXCEPT_AS_ALLOWED;
    int tag = tag(start - from, subdomains && !isAllowRule);
    SpelledKey key = HostKeys.spellName(tag, name, 0);
    boolean isEntry = verb == Verb.ADD || verb == Verb.REMOVE;
    if (isEntry || tag != NAME_AND_BELOW) {
      keys.accept(key, verb);
    }
    // Exceptions and allow rules are kept by level, so that an added entry can lift just its own.
    if (tag == NAME_AND_BELOW && verb != Verb.REMOVE) {
      keys.accept(HostKeys.retag(key, NAME), isEntry ? Verb.LIFT : verb);
      keys.accept(HostKeys.retag(key, BELOW), isEntry ? Verb.LIFT : verb);
    }
  }

  @Override
  public List<SpelledKey> queryOf(SpelledKey key) {
    return HostKeys.levels(key);
  }

  private static void spellRange(AddressRange range, Verb verb, BiConsumer<SpelledKey, Verb> keys) {
    if (!range.isOneAddress() && verb == Verb.REMOVE) {
      throw new IllegalArgumentException(
          "a range cannot be removed, since other entries may share its keys: build the filter again");
    } else if (!range.isOneAddress() && (verb == Verb.ALLOW || verb == Verb.DISALLOW)) {
      // Its prefixes would seem closer to an address than the range is, and beat closer blocks.
      throw new IllegalArgumentException(
          "a range cannot be an allow rule: put it on an except list");
    }
    range.forEachPrefix(
        (first, bits) ->
            keys.accept(
                HostKeys.spellPrefix(first, verb == Verb.ADD ? entryLength(range, bits) : bits),
                verb));
  }

  /**
   * A whole address within a range becomes its twin, so that removing the address leaves the range.
   */
  private static int entryLength(AddressRange range, int length) {
    return length == range.first().bits() && !range.isOneAddress()
        ? length + AddressRange.STEP
        : length;
  }

  private static byte[] canonical(byte[] utf8, int from, int to) {
    if (ByteOrderMark.skip(utf8, from, to, KeyEncoder.ARRAYS) > from) {
      throw ByteOrderMark.refusal();
    }
    return DomainNames.canonical(utf8, from, to);
  }

  private static int nameStart(byte[] text, int from, int to) {
    if (from < to && text[from] == '=') {
      return from + BEFORE_NAME.length();
    }
    int star = from < to && text[from] == '?' ? from + 1 : from;
    return to - star >= 2 && text[star] == '*' && text[star + 1] == '.' ? star + 2 : from;
  }

  private static int tag(int wildcardBytes, boolean widens) {
    if (wildcardBytes == BEFORE_BELOW.length()) {
      return BELOW;
    }
    return (widens && wildcardBytes == 0) || wildcardBytes == BEFORE_NAME_AND_BELOW.length()
        ? NAME_AND_BELOW
        : NAME;
  }

  private long nameKey(int tag, byte[] text, int from, int to, int findings) {
    note(HostKeys.nameShape(tag, DomainNames.depth(findings)));
    return HostKeys.key(HostEncoder.hashName(text, from, to, findings), tag);
  }

  private long prefixKey(Address first, int length) {
    note(HostKeys.prefixShape(HostKeys.prefixTag(first.bits(), length)));
    return HostKeys.prefixKey(first.high(), first.low(), first.bits(), length);
  }

  private void note(int shape) {
    if (!shapes.has(shape)) {
      synchronized (this) {
        shapes = shapes.with(shape);
      }
    }
  }
}
