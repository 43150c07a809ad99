package io.mayhap.lists.results;

import java.util.OptionalLong;

/** Hears how far a list has been added, on the thread that adds it. */
@FunctionalInterface
public interface ListProgress {
  /**
   * Is called every few thousand keys.
   *
   * @param bytes how much of the inputs has been read, as they are stored
   * @param totalBytes the size of all inputs, unless one is a stream or pipe
   * @param keys the keys so far
   */
  void update(long bytes, OptionalLong totalBytes, long keys);
}
