package io.mayhap.family.ribbon;

import static io.mayhap.family.ribbon.Ribbon.NARROW;

import io.mayhap.family.Bases;
import io.mayhap.family.Part;
import io.mayhap.family.Stash;
import java.util.List;

/** Bands and solves the shards of a homogeneous ribbon. */
final class Ribbon64Plan extends RibbonPlan {
  static final List<Column> COLUMNS =
      List.of(Column.joined("solution"), Column.totals(Bases.NAME), Column.joined(Stash.NAME));

  private static final long EMPTY_SLOT_MULTIPLIER = 0x9E3779B185EBCA87L;

  Ribbon64Plan(long keys, int bits) {
    super(keys, bits);
  }

  @Override
  public List<Column> columns() {
    return COLUMNS;
  }

  @Override
  public Part solve(long range, long[] hashes) {
    int slots = Ribbon.slots(hashes.length, bits, NARROW);
    long[] solution = substituteBack(band(hashes, slots));
    return new Part(
        List.of(Part.words(solution), Part.words(slots / NARROW), NOTHING),
        new ExcessRate(solution, bits).mean());
  }

  @Override
  public Part stashed(long range) {
    return Part.of(NOTHING, Part.words(0), NOTHING);
  }

  private long[] band(long[] hashes, int slots) {
    long shards = units();
    long[] band = new long[slots];
    for (long hash : hashes) {
      // The product is what is left of the hash once it has chosen a shard.
      int slot = (int) Ribbon.start(hash * shards, slots, NARROW);
      long row = Ribbon.narrowRow(hash);
      while (band[slot] != 0) {
        row ^= band[slot];
        if (row == 0) {
          row = band[slot];
          break;
        }
        int shift = Long.numberOfTrailingZeros(row);
        row >>>= shift;
        slot += shift;
      }
      band[slot] = row;
    }
    return band;
  }

  private long[] substituteBack(long[] band) {
    long[] solution = new long[band.length / NARROW * bits];
    long[] states = new long[bits];
    for (int slot = band.length - 1; slot >= 0; slot--) {
      long row = band[slot];
      // An empty slot needs an arbitrary value: with zeros there, every key would pass.
      long result = row == 0 ? slot * EMPTY_SLOT_MULTIPLIER : 0;
      for (int column = 0; column < states.length; column++) {
        long state = states[column] << 1;
        states[column] = state | ((Long.bitCount(state & row) ^ (result >>> column)) & 1);
      }
      if (slot % NARROW == 0) {
        System.arraycopy(states, 0, solution, slot / NARROW * bits, bits);
      }
    }
    return solution;
  }
}
