package io.mayhap.internal.build;

import java.io.IOException;
import java.util.List;

/** A build's distinct routing hashes, in order and ready to be solved. */
public final class SortedKeys {
  private final SpillPool pool;
  private final List<SpillBuffer> partitions;
  private final int words;
  private final long count;

  SortedKeys(SpillPool pool, List<SpillBuffer> partitions, int words, long count) {
    this.pool = pool;
    this.partitions = partitions;
    this.words = words;
    this.count = count;
  }

  /** The distinct hashes, however many values each has. */
  public long count() {
    return count;
  }

  /** Solves with more and more bits until the recipe's rate is kept. It uses the keys up. */
  public FilterImage solve(Recipe recipe, Values values, StepListener progress) throws IOException {
    return solve(recipe, values, progress, false);
  }

  /** The same, but the keys may be kept for {@link #countShared}. */
  public FilterImage solve(Recipe recipe, Values values, StepListener progress, boolean keeps)
      throws IOException {
    boolean mayRetry = recipe.mayRetry(count);
    for (int bits = recipe.firstBits(count); ; ) {
      Assembly assembly = new Assembly(recipe, values, count, bits, pool);
      var readers =
          partitions.stream()
              .map(mayRetry || keeps ? SpillBuffer::readAndKeep : SpillBuffer::drain)
              .iterator();
      HashCursor cursor = new HashCursor(readers, count * words);
      new RangeSolver(
              PlanRanges.whole(assembly.plan()), values, cursor, count, pool, assembly, progress)
          .run();
      double rate = assembly.header().rate();
      if (recipe.accepts(rate, count, bits)) {
        return assembly.image();
      }
      if (!mayRetry) {
        throw new AssertionError("a fixed rate was missed, and the keys are gone");
      }
      assembly.discard();
      bits = recipe.moreBits(count, bits, rate);
    }
  }

  /** Counts the keys that both have, of which the other has no values. It uses both up. */
  public long countShared(SortedKeys other) throws IOException {
    HashCursor ours = drain();
    HashCursor theirs = other.drain();
    long shared = 0;
    while (ours.hasNext() && theirs.hasNext()) {
      int order = Long.compareUnsigned(ours.window[ours.position], theirs.window[theirs.position]);
      shared += order == 0 ? 1 : 0;
      ours.position += order <= 0 ? words : 0;
      theirs.position += order >= 0 ? 1 : 0;
    }
    return shared;
  }

  private HashCursor drain() {
    return new HashCursor(partitions.stream().map(SpillBuffer::drain).iterator(), count * words);
  }
}
