package io.mayhap.internal.open;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.query.KeyQueries;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * The slow way to ask, for a file whose stash has no index.
 *
 * @param unverified the file's layout, if each query must first verify what it reads
 */
record SearchingQueries(Kernel kernel, @Nullable Layout unverified) implements KeyQueries {
  @Override
  public boolean mayContain(long key) {
    try {
      if (unverified != null) {
        unverified.require(key);
      }
      return kernel.search(key);
    } catch (DamagedFilterException e) {
      MappingFaults.settle();
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  @Override
  public void mayContain(long[] keys, int count, boolean[] answers) {
    for (int i = 0; i < count; i++) {
      answers[i] = mayContain(keys[i]);
    }
  }
}
