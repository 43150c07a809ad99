package io.mayhap.internal.family.ribbon;

import io.mayhap.internal.family.Shards;

/** One system as far as the reference goes, and above that, shards that fit in cache. */
abstract class RibbonPlan extends Shards {
  private static final int MAX_UNSHARDED_KEYS = 1 << 20;
  private static final int SHARD_KEYS = 1 << 15;

  final int bits;
  private final int maxRangeKeys;

  RibbonPlan(long keys, int bits) {
    super(keys <= MAX_UNSHARDED_KEYS ? 1 : Math.ceilDiv(keys, SHARD_KEYS));
    this.bits = bits;
    this.maxRangeKeys = keys <= MAX_UNSHARDED_KEYS ? (int) keys : 2 * SHARD_KEYS;
  }

  @Override
  public final int maxRangeKeys() {
    return maxRangeKeys;
  }

  @Override
  public final long solverBytes() {
    return 6L * Long.BYTES * maxRangeKeys;
  }
}
