package io.mayhap.internal.open;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.keys.KeyEncoder;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.keys.Overrides;
import io.mayhap.internal.keys.PreparedQuery;
import io.mayhap.internal.keys.Prober;
import io.mayhap.internal.keys.Probes;
import io.mayhap.internal.keys.SpelledKey;
import io.mayhap.internal.overrides.OverrideTable;
import io.mayhap.internal.query.KeyQueries;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One filter's answers for encoded keys: its family's, and those of its overrides. */
public final class OpenFilter implements Probes {
  public final ParsedFilter parsed;
  public final KeyEncoder encoder;

  /** The final answers for integers. For other keys they are the family's. */
  public final KeyQueries queries;

  /** Null if there is none, or if the queries ask it themselves. */
  private final @Nullable OverrideTable table;

  private OpenFilter(ParsedFilter parsed, KeyQueries queries, @Nullable OverrideTable table)
      throws DamagedFilterException {
    KeyRules rules = parsed.description().rules();
    this.parsed = parsed;
    this.queries = queries;
    this.table = table;
    this.encoder =
        KeyEncoder.forQueries(rules, parsed.shapes(), key -> passes(key) || mayOverrule(key));
  }

  /** Unless it is lazy, the filter must have been verified. */
  public static OpenFilter of(ParsedFilter parsed, boolean isLazy) throws FilterFormatException {
    return MappingFaults.guard(
        parsed.file().name(),
        () -> {
          KeyQueries payload = parsed.payloadQueries(isLazy);
          if (!parsed.hasOverrides()) {
            return new OpenFilter(parsed, payload, null);
          }
          OverrideTable table =
              isLazy ? OverrideTable.lazy(parsed.table()) : OverrideTable.verified(parsed.table());
          if (parsed.description().rules().isHashed()) {
            return new OpenFilter(parsed, payload, table);
          }
          return new OpenFilter(
              parsed, isLazy ? table.over(payload) : table.quicklyOver(payload), null);
        });
  }

  /** A verified filter as it would answer with no overrides. */
  public static OpenFilter ofPayload(ParsedFilter parsed) throws FilterFormatException {
    return MappingFaults.guard(
        parsed.file().name(), () -> new OpenFilter(parsed, parsed.payloadQueries(false), null));
  }

  @Override
  public boolean passes(long key) {
    try {
      return queries.mayContain(key);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw changed(e);
    }
  }

  @Override
  public boolean anyPasses(long[] keys, int count) {
    try {
      return queries.mayContainAny(keys, count);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw changed(e);
    }
  }

  /** Answers for {@code keys[0, count)}, as {@link #passes} would. */
  public void passAll(long[] keys, int count, boolean[] answers) {
    Objects.checkFromIndexSize(0, count, Math.min(keys.length, answers.length));
    try {
      queries.mayContain(keys, count, answers);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw changed(e);
    }
  }

  @Override
  public boolean hasOverrides() {
    return table != null;
  }

  @Override
  public boolean mayOverrule(long key) {
    try {
      return table != null && table.hasKey(key);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw changed(e);
    }
  }

  @Override
  public boolean holds(List<SpelledKey> keys) {
    try {
      boolean isHeld = encoder.answer(keys, this::passes, table == null ? Overrides.NONE : table);
      return isHeld || no();
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw changed(e);
    }
  }

  public boolean holds(SpelledKey key) {
    return holds(List.of(key));
  }

  public boolean holds(PreparedQuery query) {
    query.checkFits(parsed.description().rules());
    return holds(query.keys());
  }

  /** The answer for a query as it is written. The caller has checked the bounds. */
  public boolean holdsWritten(byte[] utf8, int offset, int length) {
    Prober prober = encoder.prober();
    if (prober != null) {
      return prober.anyPassesWritten(utf8, offset, length, this) || no();
    }
    long key = encoder.encodeWritten(utf8, offset, length);
    return mayOverrule(key) ? holds(encoder.spellWritten(utf8, offset, length)) : passes(key);
  }

  /**
   * Returns false, or throws if the file is closed or changed. A query may have had no probe to
   * notice that.
   */
  public boolean no() {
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
}
