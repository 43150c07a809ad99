package io.mayhap.internal;

/** Hears how the end of a build advances. Calls come from any thread, but one at a time. */
public interface Progress {
  Progress NONE = (_, _, _) -> {};

  void update(Phase phase, long done, long total);

  /** The steps after the last key, in order. Solving starts again if it misses the rate. */
  enum Phase {
    SORTING,
    SOLVING,
    WRITING
  }
}
