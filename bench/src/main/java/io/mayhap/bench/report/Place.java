package io.mayhap.bench.report;

import java.util.Locale;

/** The places in the manual that a group fills beside the one that has the group's own name. */
enum Place {
  COMPARISON,
  QUERY_WINNERS,
  SMALL_WINNERS,
  BUILD_WINNERS,
  README_QUERIES,
  README_BUILDS,
  FAMILY_QUERIES,
  FAMILY_BUILDS;

  /** Returns the name in its markers. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
