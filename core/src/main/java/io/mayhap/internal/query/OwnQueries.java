package io.mayhap.internal.query;

import java.util.Optional;

/** A kernel whose family has a faster way to ask than the one that the others share. */
public interface OwnQueries {
  /** Nothing if this filter must be asked the slow way. */
  Optional<KeyQueries> queries(boolean canChange);
}
