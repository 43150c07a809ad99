package io.mayhap.internal.family.gbf;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.StoredFilter;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.Scheme;

/** The {@code gbf} family. */
public final class GbfScheme implements Scheme {
  @Override
  public int code() {
    return 2;
  }

  @Override
  public BitRange bits() {
    return new BitRange(8, 8, 8);
  }

  @Override
  public double rate(int bits) {
    double fails = 1 - Math.scalb(1.0, -bits);
    return 1 - fails * fails;
  }

  @Override
  public Plan plan(long keys, int bits, long seed) {
    return new GbfPlan(keys);
  }

  @Override
  public Layout layout(StoredFilter filter) throws DamagedFilterException {
    return new GbfLayout(filter, routingOffset(filter.header().seed()));
  }
}
