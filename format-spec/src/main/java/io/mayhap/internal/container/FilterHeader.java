package io.mayhap.internal.container;

import java.util.OptionalLong;

/**
 * What a file says of a filter. The codes are as stored: the families and key types give them
 * meaning.
 *
 * @param keys the number of distinct keys
 * @param units the number of buckets or shards
 * @param universe the number of keys among which it is exact, which has a section of its own
 */
public record FilterHeader(
    long keys,
    long seed,
    double rate,
    int family,
    int bits,
    long units,
    KeyFields keyFields,
    OptionalLong universe) {

  /** The most distinct keys that a filter holds. */
  public static final long MAX_KEYS = 1L << 40;

  /** What a store has in place of a description. */
  public static final FilterHeader NONE =
      new FilterHeader(0, 0, 0, 0, 0, 0, new KeyFields(0, 0, 0, 0, 0));

  public FilterHeader(
      long keys, long seed, double rate, int family, int bits, long units, KeyFields keyFields) {
    this(keys, seed, rate, family, bits, units, keyFields, OptionalLong.empty());
  }

  public FilterHeader withKeyFields(KeyFields fields) {
    return new FilterHeader(keys, seed, rate, family, bits, units, fields, universe);
  }

  public FilterHeader withUniverse(long size) {
    return new FilterHeader(
        keys, seed, rate, family, bits, units, keyFields, OptionalLong.of(size));
  }

  /** How the keys were prepared. */
  public record KeyFields(int type, int hash, int normalisation, int digest, int length) {}
}
