package io.mayhap.internal.open;

import io.mayhap.internal.entries.LongList;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.keys.Probes;
import io.mayhap.internal.keys.SingleKeyCodec;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The probes of many queries, to be tested together. The few queries that their probes cannot
 * settle are answered as they come, since only then is their text at hand.
 */
public final class QueryBatch {
  private final Evaluator filter;
  private final @Nullable SingleKeyCodec direct;
  private final LongList probes;

  /** The query of each probe. With a direct codec it is empty, since they are one to one. */
  private final LongList queryOfProbe = new LongList(1);

  private final BitSet answered = new BitSet(0);
  private final BitSet passing = new BitSet(0);
  private boolean[] passed = {};
  private int size;

  public QueryBatch(Evaluator filter, int capacity) {
    this.filter = filter;
    this.direct = filter.codec.direct();
    this.probes = new LongList(capacity);
  }

  /** If the query is none, this throws and stays as it was. */
  public <T> void add(KeyForm<T> form, T query, long offset, long length) {
    if (direct != null) {
      long bits = direct.bits(form, query, offset, length);
      if (!filter.isSettledBy(bits)) {
        answerNow(form, query, offset, length);
      }
      probes.add(bits);
    } else if (!gather(form, query, offset, length)) {
      answerNow(form, query, offset, length);
    }
    size++;
  }

  public void clear() {
    size = 0;
    probes.clear();
    queryOfProbe.clear();
    answered.clear();
    passing.clear();
  }

  public void ask(boolean[] answers) {
    if (direct != null) {
      filter.passAll(probes.array(), size, answers);
    } else {
      passed = passed.length < probes.size() ? new boolean[probes.array().length] : passed;
      filter.passAll(probes.array(), probes.size(), passed);
      Arrays.fill(answers, 0, size, filter.no());
      for (int i = 0; i < probes.size(); i++) {
        answers[(int) queryOfProbe.array()[i]] |= passed[i];
      }
    }
    for (int i = answered.nextSetBit(0); i >= 0; i = answered.nextSetBit(i + 1)) {
      answers[i] = passing.get(i);
    }
  }

  /** Returns false if the query's probes cannot settle it. */
  private <T> boolean gather(KeyForm<T> form, T query, long offset, long length) {
    try (Probes own = Probes.borrow(filter.wanted())) {
      filter.codec.probe(form, query, offset, length, own);
      if (!filter.isSettledBy(own)) {
        return false;
      }
      for (int i = 0; i < own.count(); i++) {
        if (filter.tries(own, i)) {
          probes.add(own.bits()[i]);
          queryOfProbe.add(size);
        }
      }
      return true;
    }
  }

  private <T> void answerNow(KeyForm<T> form, T query, long offset, long length) {
    passing.set(size, filter.holds(filter.codec.exactly(form, query, offset, length)));
    answered.set(size);
  }
}
