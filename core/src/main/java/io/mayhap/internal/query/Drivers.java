package io.mayhap.internal.query;

import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.jit.ClassCopies;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Optional;

/** Makes the fastest way to ask a verified filter. */
public final class Drivers {
  private static final ClassCopies<Asked, long[], Driver> COPIES =
      new ClassCopies<>(MethodHandles.lookup(), KernelDriver.class, KernelDriver::new);

  record Asked(Kernel kernel, boolean canChange) {}

  /** A kernel whose family has a faster driver than the one that the others share. */
  public interface Own {
    /** Nothing if this filter must be asked the slow way. */
    Optional<Driver> driver(boolean canChange);
  }

  private Drivers() {}

  /** {@code canChange} is false for a private copy, whose queries need not check the file's id. */
  public static Driver of(Kernel kernel, boolean canChange) {
    if (kernel instanceof Own own) {
      return own.driver(canChange).orElseGet(() -> new Searching(kernel));
    }
    long[] stashIndex = kernel.indexStash();
    return stashIndex.length == 0
        ? new Searching(kernel)
        : COPIES.create(
            List.of(kernel.getClass(), canChange), new Asked(kernel, canChange), stashIndex);
  }

  /** The slow way, for a stash that is crafted or too large for an index. */
  private record Searching(Kernel kernel) implements Driver {
    @Override
    public boolean mayContain(long key) {
      return kernel.search(key);
    }

    @Override
    public void mayContain(long[] keys, int count, boolean[] answers) {
      for (int i = 0; i < count; i++) {
        answers[i] = kernel.search(keys[i]);
      }
    }
  }
}
