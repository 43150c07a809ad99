package io.mayhap.internal.family.slide;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.StoredFilter;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.Scheme;

/** The {@code slide} family. */
public final class SlideScheme implements Scheme {
  /** With more, the file shrinks little, while queries meet more bumps and solving slows. */
  private static final int KEYS_IN_A_HUNDRED_BLOCKS = 6336;

  /** Up to here a second system alone is the smaller. */
  private static final int MOST_KEYS_OF_A_SMALL_SET = 3000;

  @Override
  public int code() {
    return 5;
  }

  @Override
  public BitRange bits() {
    return new BitRange(1, 8, 32);
  }

  @Override
  public Plan plan(long keys, int bits, long seed) {
    return new SlidePlan(
        keys <= MOST_KEYS_OF_A_SMALL_SET ? 1 : Math.ceilDiv(100 * keys, KEYS_IN_A_HUNDRED_BLOCKS),
        bits);
  }

  @Override
  public Layout layout(StoredFilter filter) throws DamagedFilterException {
    return new SlideLayout(filter, routingOffset(filter.header().seed()));
  }
}
