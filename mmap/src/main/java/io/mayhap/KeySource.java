package io.mayhap;

import java.io.IOException;

/** Gives keys when they are wanted, so that they need not be held in memory. */
@FunctionalInterface
public interface KeySource {
  /**
   * Adds all the keys before it returns. Whatever it throws ends the build.
   *
   * @param keys takes them, from any threads
   * @throws IOException if they cannot be read
   */
  void addTo(KeySink keys) throws IOException;
}
