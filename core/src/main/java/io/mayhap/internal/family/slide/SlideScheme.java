package io.mayhap.internal.family.slide;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.StoredFilter;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.Scan;
import io.mayhap.internal.family.Scheme;
import java.util.Optional;

/** The {@code slide} family. */
public final class SlideScheme implements Scheme {
  /** With more, the file shrinks little, while queries meet more bumps and solving slows. */
  private static final int KEYS_IN_A_HUNDRED_BLOCKS = 6336;

  /** The marks weigh more beside short fingerprints, which make up for it by a fuller band. */
  private static final int MORE_KEYS_BELOW_A_BYTE = 32;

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
    int load = KEYS_IN_A_HUNDRED_BLOCKS + (bits < Byte.SIZE ? MORE_KEYS_BELOW_A_BYTE : 0);
    return new SlidePlan(
        keys <= MOST_KEYS_OF_A_SMALL_SET ? 1 : Math.ceilDiv(100 * keys, load), bits);
  }

  @Override
  public Layout layout(StoredFilter filter) throws DamagedFilterException {
    return SlideLayout.of(filter, this);
  }

  @Override
  public Optional<Scan> newScan(Container store) {
    return Optional.of(new SlideScan(store));
  }
}
