package io.mayhap.bench.filters;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/** Keys made from a counter, so that a probe for a member needs no copy of the set. */
public final class Keys {
  private static final long FIRST_ABSENT = 1L << 62;
  private static final long PROBE_SEED = 1;

  private Keys() {}

  /** Returns member {@code index}. SplitMix64 is a bijection, so no two indexes share a key. */
  public static long member(long index) {
    long z = (index + 1) * 0x9e3779b97f4a7c15L;
    z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }

  /** Returns a key that is in no set. */
  public static long absent(long index) {
    return member(FIRST_ABSENT + index);
  }

  /** Returns the set of {@code keys} keys. */
  public static LongStream members(long keys) {
    return LongStream.range(0, keys).map(Keys::member);
  }

  /** Returns the key as 20 characters. */
  public static String text(long key) {
    return "key-" + HexFormat.of().toHexDigits(key);
  }

  /** Returns batches of keys as {@link #text}. */
  public static String[][] texts(long[][] batches) {
    return Arrays.stream(batches)
        .map(batch -> Arrays.stream(batch).mapToObj(Keys::text).toArray(String[]::new))
        .toArray(String[][]::new);
  }

  /** Returns random probes, of which {@code percentPresent} in 100 are in the set of that size. */
  public static long[][] probes(long keys, int percentPresent, int batches, int batchSize) {
    var random = new SplittableRandom(PROBE_SEED);
    long[][] probes = new long[batches][batchSize];
    long absent = 0;
    for (long[] batch : probes) {
      for (int i = 0; i < batch.length; i++) {
        boolean present = random.nextInt(100) < percentPresent;
        batch[i] = present ? member(random.nextLong(keys)) : absent(absent++);
      }
    }
    return probes;
  }
}
