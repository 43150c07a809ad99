package io.mayhap;

import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.open.Evaluator;
import io.mayhap.internal.query.Driver;

/**
 * The query that is short enough for a call to double its time. Each class of {@link Driver} gets a
 * copy of this one, so a user's loop is compiled for the filter that it asks, whatever other
 * filters the program has.
 */
final class DirectFilterFile extends FilterFile {
  private final Driver driver;

  DirectFilterFile(Evaluator evaluator, Driver driver) {
    super(evaluator);
    this.driver = driver;
  }

  @Override
  public boolean mayContain(long key) {
    codec.checkTakesLongs();
    try {
      return driver.mayContain(key);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw evaluator.changed(e);
    }
  }
}
