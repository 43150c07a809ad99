package io.mayhap.internal.family.ribbon;

import static io.mayhap.internal.family.ribbon.Ribbon.WIDE;

import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.family.Bases;
import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.Stash;
import java.util.Arrays;
import java.util.List;

/** Finds, for each shard of a standard ribbon, a seed under which it can be banded. */
final class Ribbon128Plan extends RibbonPlan {
  static final List<Column> COLUMNS =
      List.of(
          Column.joined("solution"),
          Column.joined("seeds"),
          Column.totals(Bases.NAME),
          Column.joined(Stash.NAME));

  private static final int ORDINALS = 64;
  private static final int FURTHER_SEEDS = 16;

  /** A window's rows take 20 KiB, within the first cache. */
  private static final int WINDOW_SLOTS = 1024;

  private final long seed;
  private final long routingOffset;

  Ribbon128Plan(long keys, int bits, long seed, long routingOffset) {
    super(keys, bits);
    this.seed = seed;
    this.routingOffset = routingOffset;
  }

  @Override
  public List<Column> columns() {
    return COLUMNS;
  }

  @Override
  public Part solve(long range, long[] buffer, int count) {
    long[] routed = Arrays.copyOf(buffer, count);
    int slots = Ribbon.slots(routed.length, bits, WIDE);
    WideBand band = new WideBand(slots);
    long[] hashes = new long[routed.length];
    for (int attempt = 0; attempt < ORDINALS + FURTHER_SEEDS; attempt++) {
      long shardSeed =
          attempt < ORDINALS ? seed + Ribbon.ordinalSeed(attempt) : seedFrom(routed, attempt);
      pleat(routed, shardSeed, slots, hashes);
      if (band.fill(hashes)) {
        long[] solution = band.substituteBack(bits);
        byte[] stash = zeroHash(routed, shardSeed);
        return new Part(
            List.of(Part.words(solution), Part.words(shardSeed), Part.words(slots / WIDE), stash),
            units() == 1 && slots == SmallSetRate.SLOTS ? SmallSetRate.excess(solution, bits) : 0);
      }
    }
    return Part.of(NOTHING, Part.words(0), Part.words(0), Part.words(routed));
  }

  @Override
  public Part stashed(long range) {
    return Part.of(NOTHING, Part.words(0), Part.words(0), NOTHING);
  }

  /**
   * The hash 0, which under seed 0 is the key 0's, has the result 0 and so passes in small filters
   * far too often. The stash answers for it instead.
   */
  private byte[] zeroHash(long[] routed, long shardSeed) {
    long route = Mixer.scatter(routingOffset - shardSeed);
    return Arrays.stream(routed).anyMatch(other -> other == route) ? Part.words(route) : NOTHING;
  }

  /** Keys can be crafted against the ordinals, but not against a seed that depends on them all. */
  private static long seedFrom(long[] routed, int attempt) {
    return Arrays.stream(routed).reduce(attempt, (seed, hash) -> Mixer.mix(seed + hash));
  }

  /** Hashes the keys under a seed, and groups them by window with one counting pass. */
  private void pleat(long[] routed, long shardSeed, int slots, long[] hashes) {
    int[] next = new int[slots / WINDOW_SLOTS + 2];
    for (long route : routed) {
      next[window(rehash(route, shardSeed), slots) + 1]++;
    }
    for (int window = 1; window < next.length; window++) {
      next[window] += next[window - 1];
    }
    for (long route : routed) {
      long hash = rehash(route, shardSeed);
      hashes[next[window(hash, slots)]++] = hash;
    }
  }

  private long rehash(long route, long shardSeed) {
    return Mixer.mix(Mixer.unscatter(route) - routingOffset + shardSeed);
  }

  private static int window(long hash, int slots) {
    return (int) (Ribbon.start(hash, slots, WIDE) / WINDOW_SLOTS);
  }
}
