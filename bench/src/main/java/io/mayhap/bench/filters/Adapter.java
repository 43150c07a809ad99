package io.mayhap.bench.filters;

import java.io.IOException;

/** How to build and open one kind of filter. */
public interface Adapter {
  /** Builds the filter of these keys, on that many threads if it can use more than one. */
  Object build(long[] keys, int threads) throws IOException;

  /** Fills the cache for {@link #open}, so that the fork that is timed need build nothing. */
  void prepare(int keys) throws IOException;

  /** Opens the filter of {@link Keys#members}. */
  Subject<?> open(int keys) throws IOException;
}
