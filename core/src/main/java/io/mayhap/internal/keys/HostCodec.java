package io.mayhap.internal.keys;

import static io.mayhap.internal.keys.HostKeys.BELOW;
import static io.mayhap.internal.keys.HostKeys.NAME;
import static io.mayhap.internal.keys.HostKeys.NAME_AND_BELOW;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.internal.hosts.Address;
import io.mayhap.internal.hosts.AddressRange;
import io.mayhap.internal.hosts.DomainNames;
import io.mayhap.options.KeyType;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Names, wildcards, addresses and ranges. It turns entries into {@link HostKeys} and notes their
 * shapes. {@link HostLevels} makes a query's probes.
 */
final class HostCodec extends KeyCodec {
  private static final String BEFORE_NAME = "=";
  private static final String BEFORE_NAME_AND_BELOW = "*.";
  private static final String BEFORE_BELOW = "?*.";

  private final boolean subdomains;
  private volatile Shapes shapes;

  HostCodec(Shapes shapes) {
    this.subdomains = shapes.subdomains();
    this.shapes = shapes;
  }

  @Override
  public KeyRules rules() {
    return new KeyRules(KeyType.HOST, false, null, 0);
  }

  @Override
  public Shapes shapes() {
    return shapes;
  }

  @Override
  public <T> void probe(KeyForm<T> form, T query, long offset, long length, Probes out) {
    if (form == KeyForm.STRING) {
      // A lone surrogate becomes '?', which no bare host has.
      String text = CharSequences.textOf((CharSequence) query);
      byte[] utf8 = text.getBytes(UTF_8);
      if (!HostLevels.ofBare(utf8, 0, utf8.length, out)) {
        Utf8.refuseLoneSurrogates(text);
        HostLevels.ofHostWithin(utf8, 0, utf8.length, out);
      }
    } else if (form == KeyForm.ADDRESS) {
      HostLevels.ofAddress((byte[]) query, out);
    } else if (query instanceof byte[] utf8) {
      HostLevels.ofWritten(utf8, (int) offset, (int) (offset + length), out);
    } else {
      byte[] utf8 = form.copy(query, offset, length);
      HostLevels.ofWritten(utf8, 0, utf8.length, out);
    }
  }

  @Override
  public <T> void keys(KeyForm<T> form, T entry, long offset, long length, LongConsumer keys) {
    if (!(entry instanceof byte[] utf8)) {
      byte[] copy = form.copy(entry, offset, length);
      keys(KeyForm.UTF8, copy, 0, copy.length, keys);
      return;
    }
    int from = (int) Ascii.skipSpace(utf8, offset, offset + length, ARRAYS);
    int to = (int) Ascii.skipSpaceBack(utf8, from, offset + length, ARRAYS);
    int start = nameStart(utf8, from, to);
    int tag = tag(start - from, subdomains);
    int end = DomainNames.withoutRoot(utf8, start, to);
    int findings = DomainNames.scan(utf8, start, end);
    boolean endsInLetter = end > start && utf8[end - 1] > '9';
    if ((findings & DomainNames.HAS_OTHERS) == 0
        && endsInLetter
        && !DomainNames.endsInNumber(utf8, start, end)) {
      keys.accept(nameKey(tag, utf8, start, end, findings));
    } else if (start == from && AddressRange.resembles(utf8, from, to)) {
      AddressRange range = AddressRange.parse(utf8, from, to);
      range.forEachPrefix((first, bits) -> keys.accept(prefixKey(first, entryLength(range, bits))));
    } else {
      byte[] name = canonical(utf8, start, to);
      keys.accept(nameKey(tag, name, 0, name.length, DomainNames.scan(name, 0, name.length)));
    }
  }

  @Override
  public <T> void changes(
      KeyForm<T> form,
      T entry,
      long offset,
      long length,
      Verb verb,
      LongPredicate matters,
      BiConsumer<CanonicalKey, Verb> keys) {
    byte[] utf8 = form.copy(entry, offset, length);
    int from = (int) Ascii.skipSpace(utf8, 0, utf8.length, ARRAYS);
    int to = (int) Ascii.skipSpaceBack(utf8, from, utf8.length, ARRAYS);
    int start = nameStart(utf8, from, to);
    if (start == from && AddressRange.resembles(utf8, from, to)) {
      changeRange(AddressRange.parse(utf8, from, to), verb, keys);
      return;
    }
    byte[] name = canonical(utf8, start, to);
    // An allow rule comes from a syntax that says how far it reaches.
    boolean isAllowRule =
        verb == Verb.ALLOW || verb == Verb.DISALLOW || verb == Verb.EXCEPT_AS_ALLOWED;
    int tag = tag(start - from, subdomains && !isAllowRule);
    CanonicalKey key = HostKeys.ofName(tag, name, 0, name.length);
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
  public Probes queryOf(CanonicalKey key) {
    int tag = HostKeys.tag(key);
    boolean isOneHost = HostKeys.isName(tag) ? tag != BELOW : HostKeys.isWholeAddress(tag);
    return isOneHost ? HostLevels.of(key) : Probes.exact();
  }

  @Override
  public boolean isListed(CanonicalKey key, LongPredicate passes) {
    return shapes.has(HostKeys.shape(key)) && passes.test(key.key());
  }

  @Override
  public boolean isExempt(CanonicalKey key, Overrides overrides) {
    int tag = HostKeys.tag(key);
    if (tag == NAME_AND_BELOW) {
      return isExempt(HostKeys.retag(key, NAME), overrides)
          && isExempt(HostKeys.retag(key, BELOW), overrides);
    }
    Probes levels = HostLevels.of(key);
    for (int i = 0; i < levels.count(); i++) {
      CanonicalKey level = i == 0 && tag == BELOW ? key : levels.key(i);
      // A prefix covers only the levels that are no longer than itself.
      boolean covers = !levels.isTwin(i) && (HostKeys.isName(tag) || HostKeys.tag(level) <= tag);
      if (covers && (overrides.reasons(level) & Overrides.EXEMPT) != 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public @Nullable CanonicalKey twin(CanonicalKey level) {
    int tag = HostKeys.tag(level);
    return HostKeys.isName(tag)
        ? HostKeys.retag(level, NAME_AND_BELOW)
        : HostKeys.isWholeAddress(tag) ? HostKeys.retag(level, tag + 1) : null;
  }

  @Override
  public String show(CanonicalKey key) {
    return HostKeys.show(key);
  }

  private static void changeRange(
      AddressRange range, Verb verb, BiConsumer<CanonicalKey, Verb> keys) {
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
                HostKeys.ofPrefix(first, verb == Verb.ADD ? entryLength(range, bits) : bits),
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
    if (ByteOrderMark.skip(utf8, from, to, ARRAYS) > from) {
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
    return HostKeys.key(HostKeys.hashName(text, from, to, findings), tag);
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
