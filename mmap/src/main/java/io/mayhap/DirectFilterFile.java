package io.mayhap;

import io.mayhap.family.Kernel;
import io.mayhap.family.Queries;
import io.mayhap.internal.OpenFilter;

/**
 * The query that is short enough for a call to double its time. Each class of {@link Queries} gets
 * a copy of this one, so a user's loop is compiled for the filter that it asks, whatever other
 * filters the program has.
 */
final class DirectFilterFile extends FilterFile {
  private final Queries queries;

  DirectFilterFile(OpenFilter filter, Queries queries) {
    super(filter);
    this.queries = queries;
  }

  @Override
  public boolean mayContain(long key) {
    encoder.checkTakesLongs();
    try {
      return queries.mayContain(key);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw filter.changed(e);
    }
  }
}
