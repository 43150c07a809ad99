package io.mayhap.bench.filters;

import java.util.HashSet;

/** A set that is asked for a name and its parents. It neither checks a name nor lowers its case. */
public record ParentWalk(HashSet<String> names) {
  /** Skips the last label alone, as Mayhap does where no entry is that short. */
  public boolean blocks(String name) {
    int lastDot = name.lastIndexOf('.');
    for (int from = 0; from < lastDot; from = name.indexOf('.', from) + 1) {
      if (names.contains(name.substring(from))) {
        return true;
      }
    }
    return false;
  }
}
