package io.mayhap.internal.family;

import java.util.function.IntConsumer;

/** Asks many filters of one family in one file about a key, and overlaps their cache misses. */
public interface Scan {
  /** Takes a validated filter that has keys, or returns false if it must be asked by itself. */
  boolean add(Layout filter, int number);

  /** Gives the number of each filter that passes the key, in any order. Any thread may call it. */
  void ask(long key, IntConsumer passing);
}
