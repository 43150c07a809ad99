package io.mayhap.internal.family;

import io.mayhap.internal.container.Container;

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
  public int touch(long hash, long place) {
    return 0;
  }

  @Override
  public int mismatch(long hash, long place) {
    return 1;
  }
}
