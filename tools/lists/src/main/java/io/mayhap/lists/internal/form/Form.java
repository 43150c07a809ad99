package io.mayhap.lists.internal.form;

import io.mayhap.KeySink;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.results.Skipped;

/**
 * How the keys of a list are written. What a written key means is left to the library, which
 * prepares keys in one way for everyone.
 */
public interface Form {
  /** Takes what one line or cell gives. A blank one gives nothing. */
  interface Keys {
    /**
     * The first key of a line is the one as written, and a second is another reading of it. A build
     * adds both and a query asks about both, so that neither reading gets a wrong "no".
     *
     * @throws IllegalArgumentException if it cannot be a key of the filter
     */
    void add(Written key);

    /** Throws as {@link #add} does, since a spoilt key is an error even where it is not wanted. */
    void leaveOut(Written key, Skipped reason);

    void skip(Skipped reason);
  }

  /** A second spelling may be a listed key in its own right, so it is never made to get "no". */
  static boolean takesSecondSpellings(KeySink.Role role) {
    return role == KeySink.Role.BUILD || role == KeySink.Role.ADD;
  }

  void read(Written entry, Keys keys) throws Misfit;

  /** The instance that one thread uses for one batch. */
  default Form forBatch() {
    return this;
  }
}
