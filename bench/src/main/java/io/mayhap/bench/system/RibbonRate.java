package io.mayhap.bench.system;

import io.mayhap.FilterFile;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.bench.system.Space.Rate;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.stream.LongStream;

/** The rates that {@code ribbon64} files of one size state, and what they pass all together. */
public record RibbonRate(double leastStated, double meanStated, double mostStated, Rate measured) {
  /** Builds that many disjoint sets, and asks each its own share of the probes. */
  public static RibbonRate of(int keys, int bits, int sets, long probes) throws IOException {
    var options = new Mayhap(Family.RIBBON64, bits).options(KeyType.U64);
    var stated = new DoubleSummaryStatistics();
    var all = Rate.NONE;
    for (long set = 0; set < sets; set++) {
      long[] members = LongStream.range(set * keys, (set + 1) * keys).map(Keys::member).toArray();
      try (var filter = FilterFile.build(options, builder -> builder.addAll(members))) {
        stated.accept(filter.info().falsePositiveRate());
        all = all.extended(Mayhap.subject(filter), Long.MAX_VALUE, all.probes() + probes / sets);
      }
    }
    return new RibbonRate(stated.getMin(), stated.getAverage(), stated.getMax(), all);
  }
}
