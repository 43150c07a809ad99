package io.mayhap.internal.container;

/**
 * What a file says of itself. The codes are as stored: the families and key types give them
 * meaning.
 *
 * @param id differs between files whose content differs
 * @param keys the number of distinct keys
 * @param units the number of buckets or shards
 */
public record FilterHeader(
    long id,
    long keys,
    long seed,
    double rate,
    int family,
    int bits,
    long units,
    KeyFields keyFields) {

  /** The format version that this release writes. */
  public static final int VERSION = 1;

  /** The most distinct keys that a file holds. */
  public static final long MAX_KEYS = 1L << 40;

  /** Where the id lies, for readers that watch it. */
  public static final long ID_OFFSET = 24;

  /** How the keys were prepared. */
  public record KeyFields(int type, int hash, int normalisation, int digest, int length) {}
}
