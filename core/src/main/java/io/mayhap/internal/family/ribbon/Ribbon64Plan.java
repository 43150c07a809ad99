package io.mayhap.internal.family.ribbon;

import static io.mayhap.internal.family.ribbon.Ribbon.NARROW;

import io.mayhap.internal.family.Bases;
import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.Stash;
import java.util.Arrays;
import java.util.List;

/** Bands and solves the shards of a homogeneous ribbon. */
final class Ribbon64Plan extends RibbonPlan {
  static final List<Column> COLUMNS =
      List.of(Column.joined("solution"), Column.totals(Bases.NAME), Column.joined(Stash.NAME));

  Ribbon64Plan(long keys, int bits) {
    super(keys, bits);
  }

  @Override
  public List<Column> columns() {
    return COLUMNS;
  }

  @Override
  public Part solve(long range, long[] buffer, int count) {
    long[] hashes = Arrays.copyOf(buffer, count);
    int slots = Ribbon.slots(hashes.length, bits, NARROW);
    NarrowBand band = new NarrowBand(slots);
    band.fill(hashes, units());
    long[] solution = band.substituteBack(bits);
    return new Part(
        List.of(Part.words(solution), Part.words(slots / NARROW), NOTHING),
        new ExcessRate(solution, bits).mean());
  }

  @Override
  public Part stashed(long range) {
    return Part.of(NOTHING, Part.words(0), NOTHING);
  }
}
