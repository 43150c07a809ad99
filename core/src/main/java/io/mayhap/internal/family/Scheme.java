package io.mayhap.internal.family;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.StoredFilter;
import java.util.Optional;

/** One family's algorithms. Implementations hold no state. */
public interface Scheme {
  /** The family's number in the header. */
  int code();

  BitRange bits();

  /** The share of absent 64-bit keys that pass, or the least it can be if {@link #rateVaries}. */
  default double rate(int bits) {
    return Math.scalb(1.0, -bits);
  }

  /** Whether the rate of so many keys depends on which they are, so that only solving tells. */
  default boolean rateVaries(long keys) {
    return false;
  }

  /** What is added to a key before it is scattered into its routing hash. */
  default long routingOffset(long seed) {
    return seed + Hashes.ZERO_GUARD;
  }

  /** How to build a filter of so many distinct keys. */
  Plan plan(long keys, int bits, long seed);

  /** Checks the names and lengths of a filter's sections, without reading their bytes. */
  Layout layout(StoredFilter filter) throws DamagedFilterException;

  /** An empty scan for a store's members, if the family has one. */
  default Optional<Scan> newScan(Container store) {
    return Optional.empty();
  }

  /** The fingerprint widths that a family offers. */
  record BitRange(int min, int standard, int max) {}
}
