package io.mayhap.serve.filters;

import org.jspecify.annotations.Nullable;

/** What a name stands for: a filter, a store's member, or all members of a store. */
public interface Askable {
  /** The answer is counted for INFO. */
  boolean mayContain(byte[] key);

  /** Answers a slice of a request's keys, uncounted. If any is refused, there are no answers. */
  boolean[] mayContain(byte[][] keys, int from, int to);

  /** Counts a whole request's answers for INFO. */
  void count(boolean[] answers);

  /** The id of the file that answers now, or null in the moment when either of two might. */
  @Nullable String version();

  /** How many filters each key is put to. */
  default int breadth() {
    return 1;
  }

  Extent extent();
}
