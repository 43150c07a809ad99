package io.mayhap.spark.build;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.io.Serializable;

/** Tells one collection of hashes from another, whatever their order and however they are split. */
final class HashTally implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Hasher64 MIXER = Hashing.xxh3_64();

  private long count;
  private long sum;

  void add(long hash) {
    add(1, MIXER.hashLongToLong(hash));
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
