package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;

/**
 * Turns a query that can mean several keys into its probes: the 64 bits of each of those keys. Each
 * method offers probes to a filter, and returns the query's answer. It throws
 * IllegalArgumentException for a query that cannot be answered truly.
 */
@SuppressWarnings("exports") // The only readers of this package require hash4j themselves.
public interface Prober {
  boolean anyPasses(CharSequence query, Probes filter);

  /** For a query as it is written, given as UTF-8. */
  boolean anyPassesWritten(byte[] utf8, int offset, int length, Probes filter);

  /** For a query that is given as bytes. The caller has checked the bounds. */
  <T> boolean anyPasses(T query, long offset, long length, ByteAccess<T> access, Probes filter);
}
