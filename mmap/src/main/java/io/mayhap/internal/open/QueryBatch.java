package io.mayhap.internal.open;

import io.mayhap.internal.entries.KeyGatherer;
import io.mayhap.internal.entries.LongList;
import io.mayhap.internal.keys.Prober;
import io.mayhap.internal.keys.Probes;
import io.mayhap.internal.keys.SpelledKey;
import java.util.Arrays;
import java.util.List;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The probes of many queries, to be tested together. The few queries that meet an override are
 * answered as they come, since only then is their text at hand.
 */
public final class QueryBatch implements KeyGatherer, Probes {
  private final OpenFilter filter;
  private final @Nullable Prober prober;
  private final LongList probes = new LongList();

  /** Whether each query has one probe, whose index is then its own. */
  private final boolean isPlain;

  /** Otherwise: the query of each probe, and the queries that are known to pass. */
  private final IntArrayList queryOfProbe = new IntArrayList();

  private final IntArrayList passing = new IntArrayList();
  private boolean[] passed = {};
  private boolean metOverride;

  public QueryBatch(OpenFilter filter) {
    this.filter = filter;
    this.prober = filter.encoder.prober();
    this.isPlain = prober == null && !filter.hasOverrides();
  }

  @Override
  public void add(int index, byte[] utf8, int offset, int length) {
    if (isPlain) {
      probes.add(filter.encoder.encodeWritten(utf8, offset, length));
      return;
    }
    try {
      if (gather(utf8, offset, length)) {
        while (queryOfProbe.size() < probes.size()) {
          queryOfProbe.addInt(index);
        }
      } else if (filter.holdsWritten(utf8, offset, length)) {
        passing.addInt(index);
      }
    } finally {
      probes.truncate(queryOfProbe.size());
    }
  }

  /** Returns false if the query's probes cannot settle it. */
  private boolean gather(byte[] utf8, int offset, int length) {
    if (prober == null) {
      long key = filter.encoder.encodeWritten(utf8, offset, length);
      probes.add(key);
      return !filter.mayOverrule(key);
    }
    metOverride = false;
    var unused = prober.anyPassesWritten(utf8, offset, length, this);
    return !metOverride;
  }

  @Override
  public void clear() {
    probes.truncate(0);
    queryOfProbe.clear();
    passing.clear();
  }

  public void ask(int queries, boolean[] answers) {
    if (isPlain) {
      filter.passAll(probes.array(), probes.size(), answers);
      return;
    }
    passed = passed.length < probes.size() ? new boolean[probes.array().length] : passed;
    filter.passAll(probes.array(), probes.size(), passed);
    Arrays.fill(answers, 0, queries, filter.no());
    for (int i = 0; i < probes.size(); i++) {
      answers[queryOfProbe.getInt(i)] |= passed[i];
    }
    passing.forEachInt(query -> answers[query] = true);
  }

  /** Passes no probe, so that the prober offers them all. */
  @Override
  public boolean passes(long key) {
    probes.add(key);
    return false;
  }

  @Override
  public boolean hasOverrides() {
    return filter.hasOverrides();
  }

  @Override
  public boolean mayOverrule(long key) {
    return filter.mayOverrule(key);
  }

  @Override
  public boolean holds(List<SpelledKey> keys) {
    metOverride = true;
    return false;
  }
}
