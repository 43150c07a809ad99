package io.mayhap.spark.query;

import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.Membership;

/**
 * A filter or store in this process's copy of its file, which stays mapped until this is closed.
 */
public record Loan(Membership lent, Runnable giveBack) implements AutoCloseable {
  public FilterFile filter() {
    return (FilterFile) lent;
  }

  FilterStore store() {
    return (FilterStore) lent;
  }

  @Override
  public void close() {
    giveBack.run();
  }
}
