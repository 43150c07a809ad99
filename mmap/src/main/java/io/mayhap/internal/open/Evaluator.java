package io.mayhap.internal.open;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.keys.ByteOrderMark;
import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.keys.Overrides;
import io.mayhap.internal.keys.Probes;
import io.mayhap.internal.keys.Shapes;
import io.mayhap.internal.keys.SingleKeyCodec;
import io.mayhap.internal.overrides.OverrideTable;
import io.mayhap.internal.overrides.SeatOverrides;
import io.mayhap.internal.query.Driver;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes a query's probes, a filter and its overrides to an answer. Every way to ask ends here, so
 * no two can differ.
 */
public final class Evaluator {
  private static final int NO_SEAT = -1;

  public final ParsedFilter parsed;
  public final KeyCodec codec;

  /** The final answers for integers. For other keys they are the family's. */
  public final Driver driver;

  /** Null if there is none, or if the driver asks it itself. */
  private final @Nullable OverrideTable table;

  private final @Nullable SingleKeyCodec direct;

  /** The shapes of key that the family's sections can hold. */
  private final Shapes held;

  /** That of the one member of a shared part for which it answers. */
  private final int seat;

  private Evaluator(ParsedFilter parsed, Driver driver, @Nullable OverrideTable table)
      throws DamagedFilterException {
    KeyRules rules = parsed.description().rules();
    this.parsed = parsed;
    this.driver = driver;
    this.table = table;
    this.codec = KeyCodec.of(rules, parsed.shapes());
    this.direct = codec.direct();
    this.held = rules.hasShapes() ? codec.shapes() : Shapes.ALL;
    this.seat = NO_SEAT;
  }

  private Evaluator(Evaluator whole, int seat, Driver driver) {
    this.parsed = whole.parsed;
    this.driver = driver;
    this.table = whole.table;
    this.codec = whole.codec;
    this.direct = whole.direct;
    this.held = whole.held;
    this.seat = seat;
  }

  /** The same shared part for one member, whose keys alone pass this driver. */
  Evaluator forSeat(int seat, Driver driver) {
    return new Evaluator(this, seat, driver);
  }

  /** Unless it is lazy, the filter must have been verified. */
  public static Evaluator of(ParsedFilter parsed, boolean isLazy) throws FilterFormatException {
    return MappingFaults.guard(
        parsed.file().name(),
        () -> {
          Driver payload = isLazy ? new LazyDriver(parsed) : parsed.driver();
          if (!parsed.hasOverrides()) {
            return new Evaluator(parsed, payload, null);
          }
          OverrideTable table =
              isLazy ? OverrideTable.lazy(parsed.table()) : OverrideTable.verified(parsed.table());
          if (parsed.description().rules().isHashed()) {
            return new Evaluator(parsed, payload, table);
          }
          return new Evaluator(
              parsed, isLazy ? table.over(payload) : table.quicklyOver(payload), null);
        });
  }

  /** A verified filter as it would answer with no overrides. */
  public static Evaluator ofPayload(ParsedFilter parsed) throws FilterFormatException {
    return MappingFaults.guard(
        parsed.file().name(), () -> new Evaluator(parsed, parsed.driver(), null));
  }

  /** The answer for a query. One probe that meets no override needs no buffer. */
  public <T> boolean ask(KeyForm<T> form, T query, long offset, long length) {
    if (direct != null) {
      long bits = direct.bits(form, query, offset, length);
      if (isSettledBy(bits)) {
        return passes(bits);
      }
    } else {
      try (Probes probes = Probes.borrow(wanted())) {
        codec.probe(form, query, offset, length, probes);
        if (isSettledBy(probes)) {
          return anyPasses(probes);
        }
      }
    }
    return holds(codec.exactly(form, query, offset, length));
  }

  /**
   * The answer for exact probes. Only a "no" that a byte order mark alone causes is refused, so a
   * file finds all that it holds.
   */
  public boolean holds(Probes query) {
    if (holdsAsGiven(query)) {
      return true;
    }
    Probes unmarked = query.unmarked();
    if (unmarked != null && holdsAsGiven(unmarked)) {
      throw ByteOrderMark.refusal();
    }
    return false;
  }

  /** The shapes of probe that can bear on an answer. */
  public Shapes wanted() {
    return table == null ? held : Shapes.ALL;
  }

  /** Whether {@link #anyPasses} is the answer, so that the probes need not be exact. */
  public boolean isSettledBy(Probes query) {
    return query.unmarked() == null && !meetsOverride(query);
  }

  /** The same for the bits from {@link SingleKeyCodec#bits}, and {@link #passes}. */
  public boolean isSettledBy(long bits) {
    return bits != SingleKeyCodec.LOOK_CLOSER && (table == null || !meetsOverride(bits));
  }

  /** Whether the family's sections can hold a probe's key. */
  boolean tries(Probes query, int probe) {
    return query.fits(probe, held);
  }

  /** The family's answer, before any override of a hashed key. */
  public boolean passes(long bits) {
    try {
      return driver.mayContain(bits);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw changed(e);
    }
  }

  /** Answers for {@code keys[0, count)}, as {@link #passes} would. */
  public void passAll(long[] keys, int count, boolean[] answers) {
    Objects.checkFromIndexSize(0, count, Math.min(keys.length, answers.length));
    try {
      driver.mayContain(keys, count, answers);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw changed(e);
    }
  }

  /** No branch waits for an answer, so the probes' cache misses overlap. */
  @SuppressWarnings("ReferenceEquality") // Equal shapes only take the slower loop.
  public boolean anyPasses(Probes query) {
    long[] bits = query.bits();
    try {
      if (query.wanted() == held && query.count() > 0) {
        return driver.mayContainAny(bits, query.count());
      }
      boolean any = false;
      for (int i = 0; i < query.count(); i++) {
        any |= tries(query, i) && driver.mayContain(bits[i]);
      }
      return any || no();
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw changed(e);
    }
  }

  /**
   * Returns false, or throws if the file is closed or changed. A query may have had no probe to
   * notice that.
   */
  boolean no() {
    try {
      if (parsed.container().isUnchanged()) {
        return false;
      }
    } catch (InternalError e) {
      throw changed(e);
    }
    throw changed(new Kernel.FileChanged());
  }

  public UncheckedIOException changed(Throwable cause) {
    return MappingFaults.inQuery(parsed.file().name(), cause);
  }

  boolean meetsOverride(Probes query) {
    for (int i = 0; table != null && i < query.count(); i++) {
      if (meetsOverride(query.bits()[i])) {
        return true;
      }
    }
    return false;
  }

  private boolean meetsOverride(long bits) {
    try {
      return table != null && table.hasKey(bits);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw changed(e);
    }
  }

  private boolean holdsAsGiven(Probes query) {
    return meetsOverride(query)
        ? holdsDespiteOverrides(query, seat, this::passes)
        : anyPasses(query);
  }

  /** The answer for exact probes that meet an override, given which of their keys pass. */
  boolean holdsDespiteOverrides(Probes query, int seat, LongPredicate passes) {
    Overrides all = Objects.requireNonNull(table);
    try {
      return parsed.description().rules().hasShapes()
          ? closestHolds(query, seat == NO_SEAT ? all : new SeatOverrides(all, seat), passes)
          : anyHolds(query, all, passes);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw changed(e);
    }
  }

  /** For keys that do not bear on each other. */
  private static boolean anyHolds(Probes query, Overrides overrides, LongPredicate passes) {
    for (int i = 0; i < query.count(); i++) {
      CanonicalKey key = query.key(i);
      if (passes.test(key.key()) ? overrides.reasons(key) == 0 : overrides.isAdded(key)) {
        return true;
      }
    }
    return false;
  }

  /** An allow rule hides the keys that are no closer, and an exception all those of the build. */
  private boolean closestHolds(Probes query, Overrides overrides, LongPredicate passes) {
    boolean isListed = false;
    int met = 0;
    for (int i = 0; i < query.count(); i++) {
      CanonicalKey key = query.key(i);
      int reasons = overrides.reasons(key);
      met |= query.isTwin(i) ? 0 : reasons;
      if ((met & Overrides.ALLOWED) == 0) {
        if (overrides.isAdded(key)) {
          return true;
        }
        isListed |= tries(query, i) && passes.test(key.key()) && (reasons & Overrides.REMOVED) == 0;
      }
    }
    return isListed && (met & Overrides.EXEMPT) == 0;
  }
}
