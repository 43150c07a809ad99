package io.mayhap.internal.family.ribbon;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.StoredFilter;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.Scheme;

/** The {@code ribbon128} family. */
public final class Ribbon128Scheme implements Scheme {
  @Override
  public int code() {
    return 4;
  }

  @Override
  public BitRange bits() {
    return new BitRange(1, 7, 32);
  }

  @Override
  public boolean rateVaries(long keys) {
    return keys < SmallSetRate.SLOTS;
  }

  @Override
  public Plan plan(long keys, int bits, long seed) {
    return new Ribbon128Plan(keys, bits, seed, routingOffset(seed));
  }

  @Override
  public Layout layout(StoredFilter filter) throws DamagedFilterException {
    long routingOffset = routingOffset(filter.header().seed());
    return new RibbonLayout(
        filter, routingOffset, Ribbon.WIDE, Ribbon128Plan.COLUMNS, Ribbon128Kernel::new);
  }
}
