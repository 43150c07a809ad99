package io.mayhap.internal.family;

/** The part of a plan that all sharded families share: each shard is a range. */
public abstract class Shards implements Plan {
  protected static final byte[] NOTHING = {};

  private final long count;

  protected Shards(long count) {
    this.count = Math.max(1, count);
  }

  @Override
  public final long units() {
    return count;
  }

  @Override
  public final long ranges() {
    return count;
  }

  @Override
  public final long rangeOf(long hash) {
    return Hashes.scale(hash, count);
  }
}
