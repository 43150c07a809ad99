package io.mayhap.internal.build;

import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.slide.SlidePlan;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns the sorted words of one range after another into work for a solver. A range with more keys
 * than a solver takes goes to a buffer, and from there to the stash.
 */
abstract class Gatherer {
  final SpillPool pool;
  final long[] hashes;
  final int stashColumn;
  int count;
  private @Nullable SpillBuffer stash;

  /**
   * A range's part, and what is too long to lie in it.
   *
   * @param rests by column, the bytes that follow the part's own piece
   */
  record Solved(Part part, Map<Integer, SpillBuffer> rests) {}

  Gatherer(Plan plan, int rangeKeys, SpillPool pool) {
    this.pool = pool;
    this.hashes = new long[rangeKeys];
    this.stashColumn = plan.columns().size() - 1;
  }

  abstract void add(long[] words, int from, int to) throws IOException;

  /** Ends a range. Any thread can do the work while the next is gathered. */
  abstract Supplier<Solved> end(long range) throws IOException;

  /** Moves the gathered hashes towards the stash. */
  void overflow() throws IOException {
    stash = stash == null ? new SpillBuffer(pool) : stash;
    stash.append(Part.words(Arrays.copyOf(hashes, count)));
    count = 0;
  }

  /** All the range's hashes for the stash, or null if it has not overflowed. */
  final @Nullable SpillBuffer takeStash() throws IOException {
    if (stash != null) {
      overflow();
    }
    SpillBuffer whole = stash;
    stash = null;
    return whole;
  }

  final long[] takeHashes() {
    long[] taken = Arrays.copyOf(hashes, count);
    count = 0;
    return taken;
  }

  static final class OfHashes extends Gatherer {
    private final Plan plan;

    /** Used again, since garbage of eight bytes a key would raise a build's peak memory as much. */
    private final Queue<long[]> idle = new ConcurrentLinkedQueue<>();

    OfHashes(Plan plan, int rangeKeys, SpillPool pool) {
      super(plan, rangeKeys, pool);
      this.plan = plan;
    }

    @Override
    void add(long[] words, int from, int to) throws IOException {
      for (int at = from, taken; at < to; at += taken) {
        if (count == hashes.length) {
          overflow();
        }
        taken = Math.min(to - at, hashes.length - count);
        System.arraycopy(words, at, hashes, count, taken);
        count += taken;
      }
    }

    @Override
    Supplier<Solved> end(long range) throws IOException {
      SpillBuffer stashed = takeStash();
      if (stashed != null) {
        return () -> new Solved(plan.stashed(range), Map.of(stashColumn, stashed));
      }
      long[] own = Objects.requireNonNullElseGet(idle.poll(), () -> new long[hashes.length]);
      int taken = count;
      System.arraycopy(hashes, 0, own, 0, taken);
      count = 0;
      return () -> {
        Part part = plan.solve(range, own, taken);
        idle.add(own);
        return new Solved(part, Map.of());
      };
    }
  }

  /** For {@link Values#FLIPS}. */
  static final class OfFlips extends Gatherer {
    private final SlidePlan plan;
    private final int[] flips;

    OfFlips(SlidePlan plan, int rangeKeys, SpillPool pool) {
      super(plan, rangeKeys, pool);
      this.plan = plan;
      this.flips = new int[rangeKeys];
    }

    @Override
    void add(long[] words, int from, int to) throws IOException {
      for (int at = from; at < to; at += 2) {
        if (count == 0 || words[at] != hashes[count - 1]) {
          if (count == hashes.length) {
            overflow();
          }
          hashes[count] = words[at];
          flips[count++] = (int) words[at + 1];
        }
      }
    }

    /** The stash passes all that it holds, so a flipped hash stays out. */
    @Override
    void overflow() throws IOException {
      int kept = 0;
      for (int i = 0; i < count; i++) {
        if (flips[i] == 0) {
          hashes[kept++] = hashes[i];
        }
      }
      count = kept;
      super.overflow();
    }

    @Override
    Supplier<Solved> end(long range) throws IOException {
      SpillBuffer stashed = takeStash();
      if (stashed != null) {
        return () -> new Solved(plan.stashed(range), Map.of(stashColumn, stashed));
      }
      long[] own = takeHashes();
      int[] flipped = Arrays.copyOf(flips, own.length);
      return () -> new Solved(plan.solveFlipped(range, own, flipped), Map.of());
    }
  }
}
