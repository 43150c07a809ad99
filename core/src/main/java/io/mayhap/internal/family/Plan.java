package io.mayhap.internal.family;

import java.util.List;

/**
 * Splits the sorted routing hashes into contiguous ranges that are solved independently. A plan
 * depends only on the key count and options, so any thread or machine can solve any range.
 */
public interface Plan {
  /** The header's count of buckets or shards. */
  long units();

  /** The number of ranges. */
  long ranges();

  /** The range that a hash belongs to. It never falls as the unsigned hash rises. */
  long rangeOf(long hash);

  /** A range with more keys goes whole to the stash, which bounds a solver's memory. */
  int maxRangeKeys();

  /** The most memory that solving one range takes, its hashes included. */
  long solverBytes();

  /** The family's sections, in the file's order. The last is the stash. */
  List<Column> columns();

  /** Solves a range from the first hashes, distinct and in unsigned order, and keeps no array. */
  Part solve(long range, long[] hashes, int count);

  /** The part of a range whose hashes the caller puts in the stash. */
  Part stashed(long range);

  /**
   * One section, made of a piece from each part.
   *
   * @param runningTotal each piece is one 64-bit count, and the section holds 0 and then the total
   *     after each part
   */
  record Column(String name, boolean runningTotal) {
    public static Column joined(String name) {
      return new Column(name, false);
    }

    public static Column totals(String name) {
      return new Column(name, true);
    }
  }
}
