package io.mayhap.bench.system;

import io.mayhap.bench.filters.Keys;
import java.util.DoubleSummaryStatistics;
import java.util.stream.LongStream;
import org.fastfilter.utils.Hash;
import org.fastfilter.xor.Xor8;

/** The share of absent keys that pass Xor8, which depends on the seed that it draws. */
public record XorRates(double least, double mean, double most) {
  /** Measures one set under so many seeds. */
  public static XorRates of(int keys, int seeds, int probes) {
    long[] members = Keys.members(keys).toArray();
    var rates = new DoubleSummaryStatistics();
    for (int seed = 0; seed < seeds; seed++) {
      Hash.setSeed(seed);
      Xor8 filter = Xor8.construct(members);
      rates.accept(
          (double) LongStream.range(0, probes).map(Keys::absent).filter(filter::mayContain).count()
              / probes);
    }
    return new XorRates(rates.getMin(), rates.getAverage(), rates.getMax());
  }
}
