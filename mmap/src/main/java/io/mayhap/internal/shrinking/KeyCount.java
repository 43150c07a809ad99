package io.mayhap.internal.shrinking;

import io.mayhap.options.KeyType;

/**
 * A file's keys, as the rule against shrinking counts them.
 *
 * @param listed those that were built or added
 * @param matching those that are left after exceptions and removals
 */
public record KeyCount(long listed, long matching) {
  public static final KeyCount NONE = new KeyCount(0, 0);

  /** Smaller lists change by any factor. A larger one that shrinks so much is a failed download. */
  private static final long FEWEST_GUARDED_KEYS = 1000;

  private static final long MOST_SHRINKING = 10;

  public static KeyCount of(KeyType type, long built, long added, long excepted) {
    // Those of hosts are mostly allow rules, and more than were built must be false positives.
    boolean takeNoKey = type == KeyType.HOST || excepted > built;
    return new KeyCount(built + added, built + added - (takeNoKey ? 0 : excepted));
  }

  /** The fewest keys that may replace so many guarded ones. */
  public static long fewestAfter(long guarded) {
    return Math.max(1, Math.ceilDiv(guarded, MOST_SHRINKING));
  }

  public KeyCount plus(KeyCount other) {
    return new KeyCount(listed + other.listed, matching + other.matching);
  }

  /** These keys, or none if they are too few to guard. */
  public KeyCount guarded() {
    return listed < FEWEST_GUARDED_KEYS ? NONE : this;
  }
}
