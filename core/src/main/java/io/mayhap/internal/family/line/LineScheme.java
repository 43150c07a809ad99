package io.mayhap.internal.family.line;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.StoredFilter;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.Scheme;

/** The {@code line} family. */
public final class LineScheme implements Scheme {
  /** A block holds about 61. With more, the stash grows by more than the blocks shrink. */
  private static final int KEYS_IN_EIGHT_BUCKETS = 483;

  @Override
  public int code() {
    return 1;
  }

  @Override
  public BitRange bits() {
    return new BitRange(1, 8, 32);
  }

  @Override
  public Plan plan(long keys, int bits, long seed) {
    // A short fingerprint often agrees by chance with a block that is full, which then holds more.
    long keysInEightBuckets = KEYS_IN_EIGHT_BUCKETS + (16L >> bits & ~1);
    return new LinePlan(Math.max(1, Math.ceilDiv(8 * keys, keysInEightBuckets)), bits);
  }

  @Override
  public Layout layout(StoredFilter filter) throws DamagedFilterException {
    return new LineLayout(filter, routingOffset(filter.header().seed()));
  }
}
