package io.mayhap.internal.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** A query that is encoded once, for any filter whose rules agree with these. */
public record PreparedQuery(KeyRules rules, List<SpelledKey> keys) {
  public static PreparedQuery of(KeyRules rules, long key) {
    KeyEncoder.of(rules).checkTakesLongs();
    return new PreparedQuery(rules, List.of(SpelledKey.ofLong(key)));
  }

  public static PreparedQuery of(KeyRules rules, CharSequence key) {
    return of(
        rules,
        (prober, filter) -> prober.anyPasses(key, filter),
        encoder -> {
          long unused = encoder.encode(key);
          return encoder.spell(key);
        });
  }

  public static PreparedQuery of(KeyRules rules, byte[] key) {
    return of(
        rules,
        (prober, filter) -> prober.anyPasses(key, 0, key.length, KeyEncoder.ARRAYS, filter),
        encoder -> {
          long unused = encoder.encode(key, 0, key.length);
          return encoder.spell(key, 0, key.length);
        });
  }

  public static PreparedQuery ofWritten(KeyRules rules, byte[] utf8, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, utf8.length);
    return of(
        rules,
        (prober, filter) -> prober.anyPassesWritten(utf8, offset, length, filter),
        encoder -> {
          long unused = encoder.encodeWritten(utf8, offset, length);
          return encoder.spellWritten(utf8, offset, length);
        });
  }

  /** Throws for other rules, which may give the same key other bits, and so a wrong "no". */
  public void checkFits(KeyRules asked) {
    if (!asked.agreeWith(rules)) {
      throw new IllegalArgumentException(
          "the key was encoded for " + rules + ", but is asked of " + asked);
    }
  }

  /**
   * A builder's encoder learns the key's length, and refuses a byte order mark with no filter to
   * ask.
   */
  private static PreparedQuery of(
      KeyRules rules, BiConsumer<Prober, Probes> probe, Function<KeyEncoder, SpelledKey> spell) {
    KeyEncoder encoder = KeyEncoder.forBuilding(rules, Shapes.NONE);
    Prober prober = encoder.prober();
    List<SpelledKey> keys = new ArrayList<>(1);
    if (prober == null) {
      keys.add(spell.apply(encoder));
    } else {
      probe.accept(prober, new Recorder(keys));
    }
    return new PreparedQuery(encoder.rules(), keys);
  }

  /** Sends every probe the slow way, and holds none, so that the prober spells them all. */
  private record Recorder(List<SpelledKey> recorded) implements Probes {
    @Override
    public boolean passes(long key) {
      return false;
    }

    @Override
    public boolean hasOverrides() {
      return true;
    }

    @Override
    public boolean mayOverrule(long key) {
      return true;
    }

    @Override
    public boolean holds(List<SpelledKey> keys) {
      recorded.addAll(keys);
      return false;
    }
  }
}
