package io.mayhap.internal.family;

import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.FileSection;

/** The section that gives each range's first block, and after them the number of blocks. */
public record Bases(long offset, long ranges, long blocks) {
  public static final String NAME = "bases";

  /** No range has more blocks, so the kernels' arithmetic cannot overflow. */
  private static final long MAX_RANGE_BLOCKS = 1 << 20;

  public static Bases of(Container container, FileSection section, long ranges, long blocks)
      throws DamagedFilterException {
    container.checkLength(section, (ranges + 1) * Long.BYTES);
    return new Bases(section.offset(), ranges, blocks);
  }

  private long first(Container container, long range) {
    return container.bytes().get(U64, offset + range * Long.BYTES);
  }

  public void validate(Container container) throws DamagedFilterException {
    for (long range = 0; range < ranges; range++) {
      check(container, range);
    }
  }

  /** Verifies and checks the two entries that bound a range. */
  public void require(Container container, long range) throws DamagedFilterException {
    container.verifier().require(offset + range * Long.BYTES, 2 * Long.BYTES);
    check(container, range);
  }

  /** The range that a block of a validated file belongs to. */
  public long rangeOf(Container container, long block) {
    long range = 0;
    while (first(container, range + 1) <= block) {
      range++;
    }
    return range;
  }

  private void check(Container container, long range) throws DamagedFilterException {
    long first = first(container, range);
    checkEntry(container, range, first, 0, range == 0 ? 0 : blocks);
    long least = range + 1 == ranges ? blocks : first;
    long most = Math.min(blocks, first + MAX_RANGE_BLOCKS);
    checkEntry(container, range + 1, first(container, range + 1), least, most);
  }

  private static void checkEntry(Container container, long index, long value, long min, long max)
      throws DamagedFilterException {
    if (value < min || value > max) {
      container.checkRange("entry " + index + " of section bases", value, min, max);
    }
  }
}
