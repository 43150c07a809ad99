package io.mayhap.internal.query;

import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.jit.ClassCopies;
import java.lang.invoke.MethodHandles;
import java.util.Optional;

/** Makes the fast way to ask a verified filter. */
public final class FastQueries {
  private static final ClassCopies<Kernel, long[], KeyQueries> COPIES =
      new ClassCopies<>(MethodHandles.lookup(), DirectQueries.class, DirectQueries::new);

  private FastQueries() {}

  /** There is none if the filter's stash is crafted or too large. */
  public static Optional<KeyQueries> of(Kernel kernel) {
    long[] stashIndex = kernel.indexStash();
    return stashIndex.length == 0
        ? Optional.empty()
        : Optional.of(COPIES.create(kernel.getClass(), kernel, stashIndex));
  }
}
