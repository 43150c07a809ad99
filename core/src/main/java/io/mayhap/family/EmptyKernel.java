package io.mayhap.family;

import io.mayhap.format.container.Container;

/** The kernel of a filter with no keys, of any family: it sends every key to an empty stash. */
public final class EmptyKernel extends Kernel {
  public EmptyKernel(Container container) {
    super(container, 0, new Stash(0, 0));
  }

  @Override
  public long locate(long hash) {
    return -1;
  }

  @Override
  protected int touch(long hash, long place) {
    throw new AssertionError("there are no places");
  }

  @Override
  protected int mismatch(long hash, long place) {
    throw new AssertionError("there are no places");
  }
}
