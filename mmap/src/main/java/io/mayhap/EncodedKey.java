package io.mayhap;

import io.mayhap.internal.keys.PreparedQuery;

/**
 * A query that is prepared and hashed once, to be asked of any number of filters and stores that
 * have the same key rules: the key type, case folding, digest and key length. It is immutable. It
 * holds the key, or for a password its digest.
 */
public final class EncodedKey {
  final PreparedQuery query;

  EncodedKey(PreparedQuery query) {
    this.query = query;
  }

  @Override
  public String toString() {
    return "a query for " + query.rules();
  }
}
