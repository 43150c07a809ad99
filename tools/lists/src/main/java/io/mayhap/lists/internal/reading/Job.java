package io.mayhap.lists.internal.reading;

import io.mayhap.options.KeyType;
import org.jspecify.annotations.Nullable;

/** What is done with a list, as far as that bears on how it is read. */
interface Job {
  enum Purpose {
    /** It may wait for as much of the list as it needs to decide. */
    BUILD,
    /** Lines are handed on as they arrive. */
    QUERY,
    /** The same, and each line gets an answer of its own, if only an error. */
    EVERY_LINE
  }

  Purpose purpose();

  /** Whether the list is all that a filter is to hold, so that a failed download is refused. */
  boolean isWholeList();

  /** Null until {@link #settle} is called, if the list is to choose the key type. */
  @Nullable FilterKeys target();

  /** The target, which the first call chooses if it is still open. */
  FilterKeys settle(KeyType suggested);
}
