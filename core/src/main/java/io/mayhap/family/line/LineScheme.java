package io.mayhap.family.line;

import io.mayhap.family.Layout;
import io.mayhap.family.Plan;
import io.mayhap.family.Scheme;
import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.container.Container;

/** The {@code line} family. */
public final class LineScheme implements Scheme {
  @Override
  public int code() {
    return 1;
  }

  @Override
  public BitRange bits() {
    return new BitRange(1, 8, 32);
  }

  @Override
  public Plan plan(long keys, int bits, long seed) {
    return new LinePlan(Math.max(1, Math.ceilDiv(keys, Line.BUCKET_KEYS)), bits);
  }

  @Override
  public Layout layout(Container container) throws DamagedFilterException {
    return new LineLayout(container, routingOffset(container.header().seed()));
  }
}
