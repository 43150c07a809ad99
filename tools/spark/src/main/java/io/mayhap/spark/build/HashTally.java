package io.mayhap.spark.build;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.io.Serializable;

/** Tells one collection of hashes or pairs from another, in any order and however split. */
final class HashTally implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Hasher64 MIXER = Hashing.xxh3_64();

  private long count;
  private long sum;

  /** Adds the hash or the pair that starts at an index. */
  void add(long[] array, int at, int words) {
    add(1, MIXER.hashLongLongToLong(array[at], array[at + words - 1]));
  }

  void add(long moreCount, long moreSum) {
    count += moreCount;
    sum += moreSum;
  }

  long count() {
    return count;
  }

  long sum() {
    return sum;
  }

  boolean matches(HashTally other) {
    return count == other.count && sum == other.sum;
  }
}
