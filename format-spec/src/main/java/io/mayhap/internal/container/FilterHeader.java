package io.mayhap.internal.container;

/**
 * What a file says of a filter. The codes are as stored: the families and key types give them
 * meaning.
 *
 * @param keys the number of distinct keys
 * @param units the number of buckets or shards
 */
public record FilterHeader(
    long keys, long seed, double rate, int family, int bits, long units, KeyFields keyFields) {

  /** The most distinct keys that a filter holds. */
  public static final long MAX_KEYS = 1L << 40;

  /** How the keys were prepared. */
  public record KeyFields(int type, int hash, int normalisation, int digest, int length) {}
}
