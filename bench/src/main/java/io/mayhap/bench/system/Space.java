package io.mayhap.bench.system;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Subject;
import java.io.IOException;

/** A filter's size, and the rate at which it passes absent keys. */
public record Space(double bitsPerKey, Rate rate) {
  private static final int ENOUGH_PASSES = 4_000;
  private static final long MOST_PROBES = 30_000_000;

  /** How many absent keys were asked, and how many passed. */
  public record Rate(long probes, long passed) {
    private static final int BATCH = 1024;
    static final Rate NONE = new Rate(0, 0);

    /** Asks absent keys not yet asked, until the totals reach enough passes or the most probes. */
    Rate extended(Subject<?> subject, long enoughPasses, long mostProbes) {
      long[] keys = new long[BATCH];
      long probes = this.probes;
      long passed = this.passed;
      while (passed < enoughPasses && probes < mostProbes) {
        for (int i = 0; i < BATCH; i++) {
          keys[i] = Keys.absent(probes++);
        }
        passed += subject.loop(keys);
      }
      return new Rate(probes, passed);
    }

    /** Returns the share that passed. */
    public double value() {
      return (double) passed / probes;
    }

    /** Returns half the width of the 95% interval. */
    public double error() {
      return 1.96 * Math.sqrt((double) passed) / probes;
    }
  }

  /** Measures a filter of that many keys. */
  public static Space of(Contender filter, int keys) throws IOException {
    try (var subject = filter.adapter().open(keys)) {
      return new Space(
          8.0 * subject.bytes() / keys, Rate.NONE.extended(subject, ENOUGH_PASSES, MOST_PROBES));
    }
  }
}
