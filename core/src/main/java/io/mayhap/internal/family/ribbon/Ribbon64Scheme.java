package io.mayhap.internal.family.ribbon;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.StoredFilter;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.Scheme;

/** The {@code ribbon64} family. */
public final class Ribbon64Scheme implements Scheme {
  @Override
  public int code() {
    return 3;
  }

  @Override
  public BitRange bits() {
    return new BitRange(1, 7, 32);
  }

  @Override
  public boolean rateVaries(long keys) {
    return true;
  }

  /** The routing hash has the top bits of the reference's own, so sorting by it is the pleating. */
  @Override
  public long routingOffset(long seed) {
    return seed;
  }

  @Override
  public Plan plan(long keys, int bits, long seed) {
    return new Ribbon64Plan(keys, bits);
  }

  @Override
  public Layout layout(StoredFilter filter) throws DamagedFilterException {
    long routingOffset = routingOffset(filter.header().seed());
    return new RibbonLayout(
        filter, routingOffset, Ribbon.NARROW, Ribbon64Plan.COLUMNS, Ribbon64Kernel::new);
  }
}
