package io.mayhap;

import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.open.Evaluator;
import io.mayhap.internal.query.KeyQueries;

/**
 * The query that is short enough for a call to double its time. Each class of {@link KeyQueries}
 * gets a copy of this one, so a user's loop is compiled for the filter that it asks, whatever other
 * filters the program has.
 */
final class DirectFilterFile extends FilterFile {
  private final KeyQueries queries;

  DirectFilterFile(Evaluator open, KeyQueries queries) {
    super(open);
    this.queries = queries;
  }

  @Override
  public boolean mayContain(long key) {
    codec.checkTakesLongs();
    try {
      return queries.mayContain(key);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw open.changed(e);
    }
  }
}
