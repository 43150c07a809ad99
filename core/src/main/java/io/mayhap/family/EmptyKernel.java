package io.mayhap.family;

import io.mayhap.format.container.Container;

/** The kernel of a filter with no keys, of any family: it answers "no" to everything. */
public final class EmptyKernel extends Kernel {
  public EmptyKernel(Container container) {
    super(container);
  }

  @Override
  protected long locate(long key) {
    return STASHED;
  }

  @Override
  protected int touch(long place) {
    return 0;
  }

  @Override
  protected int mismatch(long key, long place) {
    return 1;
  }

  @Override
  public boolean mayContain(long key) {
    return answer(mismatch(key, locate(key)));
  }
}
