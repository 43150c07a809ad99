package io.mayhap.cli;

/** What a query prints. */
enum QueryOutput {
  /** The lines that are selected. */
  LINES,
  COUNT,
  NOTHING,
  /** The answer to every line. */
  ALL;

  static QueryOutput of(boolean quiet, boolean count) {
    return quiet ? NOTHING : count ? COUNT : LINES;
  }
}
