package io.mayhap.internal.build;

import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.slide.SeatCodes;
import io.mayhap.internal.family.slide.SlidePlan;
import io.mayhap.options.Family;
import java.io.Serializable;
import java.util.List;

/**
 * What a build makes of the value beside each hash. Only {@code slide} solves values.
 *
 * @param words 1 for a hash alone, and 2 for a hash and then its value
 * @param seats how many members share the filter
 */
public record Values(int words, int seats) implements Serializable {
  public static final Values NONE = new Values(1, 1);

  /** A hash's least value is XORed into its fingerprint, so it passes only if that is 0. */
  public static final Values FLIPS = new Values(2, 1);

  /** Each value is a seat, and a hash gets all of its own. One seat gives an ordinary filter. */
  public static Values seats(int count) {
    return new Values(2, Math.max(1, count));
  }

  /** Returns the recipe, or throws IllegalArgumentException if members cannot share its filter. */
  public static Recipe checkSolvable(Recipe recipe) {
    if (recipe.family() != Family.SLIDE) {
      throw new IllegalArgumentException(
          "members can share only a filter of the slide family, and not one of " + recipe.family());
    }
    return recipe;
  }

  /** The sections that follow the family's. */
  List<Plan.Column> columns() {
    return seats > 1 ? SeatCodes.COLUMNS : List.of();
  }

  Gatherer gatherer(Plan plan, int rangeKeys, SpillPool pool) {
    if (words == 1) {
      return new Gatherer.OfHashes(plan, rangeKeys, pool);
    }
    return seats > 1
        ? new SeatGatherer((SlidePlan) plan, rangeKeys, pool, seats)
        : new Gatherer.OfFlips((SlidePlan) plan, rangeKeys, pool);
  }
}
