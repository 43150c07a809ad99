package io.mayhap.bench.filters;

import java.io.IOException;

/**
 * An open filter and the loops that query it. The filter and its query are apart, so that each loop
 * holds the library's own object in a local, as a user's loop would, with no wrapper to read.
 */
public record Subject<F>(F filter, Query<F> query, Batch<F> batch, long bytes)
    implements AutoCloseable {

  /** A library's query for one key. */
  public interface Query<F> {
    boolean test(F filter, long key);
  }

  /** A library's query for many keys. */
  public interface Batch<F> {
    void test(F filter, long[] keys, boolean[] answers);
  }

  /** For a library with no batch query, whose users fill the answers in a loop. */
  Subject(F filter, Query<F> query, long bytes) {
    this(
        filter,
        query,
        (same, keys, answers) -> {
          for (int i = 0; i < keys.length; i++) {
            answers[i] = query.test(same, keys[i]);
          }
        },
        bytes);
  }

  /** Counts the keys that pass, in independent queries. */
  public int loop(long[] keys) {
    F filter = this.filter;
    Query<F> query = this.query;
    int hits = 0;
    for (long key : keys) {
      hits += query.test(filter, key) ? 1 : 0;
    }
    return hits;
  }

  /** Counts likewise, but each key waits for the last answer, if the JIT cannot see the zero. */
  public int chain(long[] keys, int zero) {
    F filter = this.filter;
    Query<F> query = this.query;
    int hits = 0;
    for (long key : keys) {
      hits += query.test(filter, key + (hits & zero)) ? 1 : 0;
    }
    return hits;
  }

  /** Answers all the keys in one call. */
  public void answer(long[] keys, boolean[] answers) {
    batch.test(filter, keys, answers);
  }

  @Override
  public void close() throws IOException {
    if (filter instanceof AutoCloseable open) {
      try {
        open.close();
      } catch (Exception e) {
        throw new IOException(e);
      }
    }
  }
}
