package io.mayhap.internal.family.gbf;

import io.mayhap.internal.family.Bases;
import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.Shards;
import io.mayhap.internal.family.Stash;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Places and solves each shard, giving it more blocks until that works. */
final class GbfPlan extends Shards {
  static final List<Column> COLUMNS =
      List.of(
          Column.joined("blocks"),
          Column.joined("seeds"),
          Column.totals(Bases.NAME),
          Column.joined(Stash.NAME));

  private static final int SHARD_KEYS = 16_000;
  private static final int BLOCK_KEYS = 62;
  private static final int MAX_ATTEMPTS = 8;

  GbfPlan(long keys) {
    super(Math.ceilDiv(keys, SHARD_KEYS));
  }

  @Override
  public int maxRangeKeys() {
    return 4 * SHARD_KEYS;
  }

  @Override
  public long solverBytes() {
    return 4L * Long.BYTES * maxRangeKeys();
  }

  @Override
  public List<Column> columns() {
    return COLUMNS;
  }

  @Override
  public Part solve(long range, long[] buffer, int count) {
    long[] hashes = Arrays.copyOf(buffer, count);
    int blocks = Math.ceilDiv(hashes.length, BLOCK_KEYS);
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      Part part = attempt(hashes, blocks);
      if (part != null) {
        return part;
      }
      blocks += 1 + blocks / 64;
    }
    return Part.of(NOTHING, NOTHING, Part.words(0), Part.words(hashes));
  }

  @Override
  public Part stashed(long range) {
    return Part.of(NOTHING, NOTHING, Part.words(0), NOTHING);
  }

  private static @Nullable Part attempt(long[] hashes, int blocks) {
    Placement placement = new Placement(hashes, blocks);
    if (!placement.placeAll()) {
      return null;
    }
    DenseSolver solver = new DenseSolver();
    long[] words = new long[blocks * DenseSolver.WORDS];
    byte[] seeds = new byte[blocks];
    for (int block = 0; block < blocks; block++) {
      int seed = solver.solve(placement, block, words);
      if (seed == DenseSolver.UNSOLVABLE) {
        return null;
      }
      seeds[block] = (byte) seed;
    }
    return Part.of(Part.words(words), seeds, Part.words(blocks), NOTHING);
  }
}
