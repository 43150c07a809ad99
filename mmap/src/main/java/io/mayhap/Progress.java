package io.mayhap;

/**
 * Hears how the {@linkplain FilterBuilder#finish(Progress) end of a build} advances. Calls come
 * from any thread, but one at a time.
 */
public interface Progress {
  /** Ignores every update. */
  Progress NONE = (phase, done, total) -> {};

  /**
   * Reports how far a phase has come. Whatever this throws ends the build, though by the last call
   * the file is in place.
   *
   * @param phase the step under way
   * @param done how much of it is done, in a unit of the phase's own
   * @param total how much there is of it, in the same unit
   */
  void update(Phase phase, long done, long total);

  /** The steps after the last key, in order. With a universe, the first two come several times. */
  enum Phase {
    /** The keys are put in order, and duplicates are dropped. */
    SORTING,
    /** The filter is computed. This starts again if the result misses the requested rate. */
    SOLVING,
    /** The except lists are read. A build with none leaves this out. */
    EXCEPTING,
    /** The file is written and published. */
    WRITING
  }
}
