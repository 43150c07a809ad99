package io.mayhap.cli;

/** What a query prints. */
enum Report {
  /** The lines that are selected. */
  LINES,
  COUNT,
  NOTHING,
  /** The answer to every line. */
  ALL;

  static Report of(boolean quiet, boolean count) {
    return quiet ? NOTHING : count ? COUNT : LINES;
  }
}
