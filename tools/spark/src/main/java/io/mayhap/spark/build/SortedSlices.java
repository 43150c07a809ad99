package io.mayhap.spark.build;

import io.mayhap.internal.build.PlanRanges;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.keys.KeyRules;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.List;

/** The sorted slices, which from here on are the build's keys. */
record SortedSlices(List<Slice> slices) implements Serializable {
  SortedSlices {
    if (slices.stream().map(Slice::reading).distinct().count() > 1) {
      throw new IllegalStateException(
          "a repeated task read other keys than its first attempt, so nothing was published:"
              + " build from a source that does not change, such as a saved table");
    }
  }

  HashTally tally() {
    HashTally all = new HashTally();
    slices.forEach(slice -> all.add(slice.tally().count(), slice.tally().sum()));
    return all;
  }

  /** The recipe's rules, with the length that hex keys turned out to have. */
  KeyRules rules(Recipe recipe) {
    KeyRules rules = recipe.keyRules();
    int given = rules.digest() == null ? rules.length() : rules.digest().length();
    int length = given == 0 ? slices.getFirst().reading().keyLength() : given;
    return new KeyRules(rules.type(), rules.ignoreCase(), rules.digest(), length);
  }

  /** The ranges that begin in a slice. The last may run on into later slices. */
  PlanRanges span(Plan plan, int slice) {
    return new PlanRanges(plan, rangesBefore(plan, slice), rangesBefore(plan, slice + 1));
  }

  private long rangesBefore(Plan plan, int slice) {
    if (slice == 0) {
      return 0;
    }
    return slice == slices.size() ? plan.ranges() : plan.rangeOf(lastHashBefore(slice)) + 1;
  }

  /** The highest hash that {@link Hashes#scale} puts in an earlier slice. */
  private long lastHashBefore(int slice) {
    return BigInteger.valueOf(slice)
        .shiftLeft(Long.SIZE)
        .subtract(BigInteger.ONE)
        .divide(BigInteger.valueOf(slices.size()))
        .longValue();
  }
}
