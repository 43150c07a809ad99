package io.mayhap.spark.query;

import io.mayhap.FilterFile;

/** A filter in this process's copy of its file, which stays mapped until this is closed. */
public record Loan(FilterFile filter, Runnable giveBack) implements AutoCloseable {
  @Override
  public void close() {
    giveBack.run();
  }
}
