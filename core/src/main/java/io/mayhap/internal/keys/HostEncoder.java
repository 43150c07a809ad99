package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.internal.hosts.DomainNames;
import io.mayhap.options.KeyType;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.LongPredicate;

/**
 * Domain names and addresses. An entry and a query are each several keys, so none is encoded alone.
 */
final class HostEncoder extends KeyEncoder {
  private static final ByteAccess<byte[]> LOWERED_ARRAYS = new Ascii.Lowered<>(ARRAYS);

  private final Shapes shapes;
  private final HostProber prober;
  private final HostExpander expander;

  HostEncoder(Shapes shapes) {
    this.shapes = shapes;
    this.prober = new HostProber(shapes);
    this.expander = new HostExpander(shapes);
  }

  /** The hash of an ASCII name in small letters. */
  static long hashName(byte[] text, int from, int to, int findings) {
    return (findings & DomainNames.HAS_CAPITALS) == 0
        ? XXH3.hashBytesToLong(text, from, to - from)
        : XXH3.hashBytesToLong(text, from, to - from, LOWERED_ARRAYS);
  }

  @Override
  public KeyRules rules() {
    return new KeyRules(KeyType.HOST, false, null, 0);
  }

  @Override
  public Prober prober() {
    return prober;
  }

  @Override
  public Expander expander() {
    return expander;
  }

  @Override
  public Shapes shapes() {
    return expander.shapes();
  }

  @Override
  public boolean anyPassesAddress(byte[] address, Probes filter) {
    ByteBuffer words = ByteBuffer.wrap(address);
    return address.length == Integer.BYTES
        ? prober.askV4(words.getInt(), filter)
        : prober.askV6(words.getLong(), words.getLong(), filter);
  }

  @Override
  public boolean isListed(SpelledKey key, LongPredicate passes) {
    return HostKeys.isHeld(key, shapes, passes);
  }

  @Override
  public String show(SpelledKey key) {
    return HostKeys.show(key);
  }

  /** The levels come from the closest to the widest. */
  @Override
  public boolean answer(List<SpelledKey> levels, LongPredicate passes, Overrides overrides) {
    boolean isListed = false;
    int met = 0;
    for (SpelledKey level : levels) {
      int reasons = overrides.reasons(level);
      met |= reasons;
      if ((met & Overrides.ALLOWED) == 0) {
        SpelledKey twin = HostKeys.twin(level);
        if (overrides.isAdded(level) || (twin != null && overrides.isAdded(twin))) {
          return true;
        }
        isListed |= isListed(level, passes) && (reasons & Overrides.REMOVED) == 0;
        isListed |=
            twin != null
                && isListed(twin, passes)
                && (overrides.reasons(twin) & Overrides.REMOVED) == 0;
      }
    }
    return isListed && (met & Overrides.EXEMPT) == 0;
  }

  @Override
  public long encode(byte[] key, int offset, int length) {
    throw new AssertionError("a host has several keys");
  }

  @Override
  public <T> long encode(T key, long offset, long length, ByteAccess<T> access) {
    throw new AssertionError("a host has several keys");
  }

  @Override
  public long encodeWritten(byte[] utf8, int offset, int length) {
    throw new AssertionError("a host has several keys");
  }
}
