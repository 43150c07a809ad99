package io.mayhap.lists.options;

import io.mayhap.FilterBuilder;
import io.mayhap.SharedBuilder;
import io.mayhap.options.KeyType;
import java.io.IOException;

/** Starts a build once a list has shown what its keys are. */
@FunctionalInterface
public interface BuilderChoice {
  /**
   * Is called once, perhaps on another thread.
   *
   * @param suggested {@code HEX} for digests or UUIDs, {@code HOST} for names, addresses and block
   *     lists, and otherwise {@code TEXT}
   * @return a builder of that type, which the caller must finish and close
   * @throws IOException if the build cannot start
   */
  FilterBuilder builderFor(KeyType suggested) throws IOException;

  /** The same, for a store whose members share one filter. */
  @FunctionalInterface
  interface Shared {
    /**
     * {@return a builder of that type, which the caller must finish and close}
     *
     * @param suggested as for a filter
     * @throws IOException if the build cannot start
     */
    SharedBuilder builderFor(KeyType suggested) throws IOException;
  }
}
