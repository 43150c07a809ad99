package io.mayhap.internal.build;

import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.slide.SlidePlan;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Supplier;

/** Gathers each hash's seats, and gives it a code: its one seat, or its set's place in a list. */
final class SeatGatherer extends Gatherer {
  /** How far these columns lie after the stash. */
  private static final int CODES = 3;

  private static final int STASHED = 4;

  private final SlidePlan plan;
  private final int seats;
  private final long[] codes;
  private final SeatList list;
  private SpillBuffer stashedCodes;

  /** The seats so far of the latest hash, which gets its code when the next comes. */
  private int[] set = new int[16];

  private int setSize;

  SeatGatherer(SlidePlan plan, int rangeKeys, SpillPool pool, int seats) {
    super(plan, rangeKeys, pool);
    this.plan = plan;
    this.seats = seats;
    this.codes = new long[rangeKeys];
    this.list = new SeatList(pool, seats);
    this.stashedCodes = new SpillBuffer(pool);
  }

  @Override
  void add(long[] words, int from, int to) throws IOException {
    for (int at = from; at < to; at += 2) {
      if (count == 0 || words[at] != hashes[count - 1]) {
        endSet();
        if (count == hashes.length) {
          overflow();
        }
        hashes[count++] = words[at];
      } else if (setSize == set.length) {
        set = Arrays.copyOf(set, 2 * setSize);
      }
      set[setSize++] = (int) words[at + 1];
    }
  }

  @Override
  void overflow() throws IOException {
    stashedCodes.append(Part.words(Arrays.copyOf(codes, count)));
    super.overflow();
  }

  @Override
  Supplier<Solved> end(long range) throws IOException {
    endSet();
    int[] narrow = new int[count];
    long all = 0;
    for (int i = 0; i < count; i++) {
      narrow[i] = (int) codes[i];
      all |= codes[i];
    }
    if ((all >>> Integer.SIZE) != 0) {
      overflow();
    }
    SpillBuffer sets = list.take();
    long listBytes = sets.size();
    SpillBuffer stashed = takeStash();
    if (stashed != null) {
      var rests =
          Map.of(
              stashColumn, stashed, stashColumn + CODES, sets, stashColumn + STASHED, stashedCodes);
      stashedCodes = new SpillBuffer(pool);
      return () -> new Solved(plan.stashedCoded(range, listBytes), rests);
    }
    long[] own = takeHashes();
    return () ->
        new Solved(
            plan.solveCoded(range, own, narrow, listBytes), Map.of(stashColumn + CODES, sets));
  }

  private void endSet() throws IOException {
    if (setSize > 0) {
      codes[count - 1] = setSize == 1 ? set[0] : seats + list.placeOf(set, setSize);
      setSize = 0;
    }
  }
}
