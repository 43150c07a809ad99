package io.mayhap.internal.family.line;

/**
 * Buckets that are solved together, and the blocks that are theirs. Those lie ahead of the buckets,
 * so that keys which are running late at a group's end still find room.
 */
record BucketGroup(long allBuckets, long index) {
  static final int BUCKETS = 1024;

  private static final int LEAD_BLOCKS = 2;

  long firstBucket() {
    return index * BUCKETS;
  }

  int buckets() {
    return (int) Math.min(BUCKETS, allBuckets - firstBucket());
  }

  /** Counted from the first bucket, as is {@link #endBlock}. */
  int firstBlock() {
    return index == 0 ? 0 : LEAD_BLOCKS;
  }

  int endBlock() {
    return buckets() + (firstBucket() + BUCKETS >= allBuckets ? Line.SPARE_BLOCKS : LEAD_BLOCKS);
  }
}
