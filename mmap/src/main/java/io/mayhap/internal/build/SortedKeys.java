package io.mayhap.internal.build;

import io.mayhap.internal.container.Mixer;
import java.io.IOException;
import java.util.List;
import java.util.function.ObjIntConsumer;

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
      HashCursor cursor = cursor(mayRetry || keeps);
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

  /**
   * Gives the keys again, as they were added under this recipe, in arrays that the taker may
   * overwrite. They have no values. They are used up unless they are kept.
   */
  public void forEachBatch(Recipe recipe, boolean keeps, ObjIntConsumer<long[]> taker)
      throws IOException {
    long offset = recipe.routingOffset();
    for (HashCursor hashes = cursor(keeps); hashes.hasNext(); hashes.position = hashes.limit) {
      for (int i = 0; i < hashes.limit; i++) {
        hashes.window[i] = Mixer.unscatter(hashes.window[i]) - offset;
      }
      taker.accept(hashes.window, hashes.limit);
    }
  }

  /** Counts the keys that both have, of which the other has no values. It uses both up. */
  public long countShared(SortedKeys other) throws IOException {
    HashCursor ours = cursor(false);
    HashCursor theirs = other.cursor(false);
    long shared = 0;
    while (ours.hasNext() && theirs.hasNext()) {
      int order = Long.compareUnsigned(ours.window[ours.position], theirs.window[theirs.position]);
      shared += order == 0 ? 1 : 0;
      ours.position += order <= 0 ? words : 0;
      theirs.position += order >= 0 ? 1 : 0;
    }
    return shared;
  }

  private HashCursor cursor(boolean keeps) {
    return new HashCursor(
        partitions.stream().map(keeps ? SpillBuffer::readAndKeep : SpillBuffer::drain).iterator(),
        count * words);
  }
}
