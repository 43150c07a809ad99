package io.mayhap.internal.query;

import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.jit.ClassCopies;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Optional;

/** Makes the fast way to ask a verified filter. */
public final class FastQueries {
  private static final ClassCopies<Asked, long[], KeyQueries> COPIES =
      new ClassCopies<>(MethodHandles.lookup(), DirectQueries.class, DirectQueries::new);

  record Asked(Kernel kernel, boolean canChange) {}

  private FastQueries() {}

  /**
   * There is none if the filter's stash is crafted or too large.
   *
   * @param canChange false for a private copy, whose queries need not check that it is unchanged
   */
  public static Optional<KeyQueries> of(Kernel kernel, boolean canChange) {
    if (kernel instanceof OwnQueries own) {
      return own.queries(canChange);
    }
    long[] stashIndex = kernel.indexStash();
    return stashIndex.length == 0
        ? Optional.empty()
        : Optional.of(
            COPIES.create(
                List.of(kernel.getClass(), canChange), new Asked(kernel, canChange), stashIndex));
  }
}
