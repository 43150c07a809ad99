package io.mayhap.vectors;

import io.mayhap.format.FilterFormatException;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Verdict;
import java.io.UncheckedIOException;
import java.util.function.Supplier;

/**
 * Checks the library's refusals of one file.
 *
 * @param broken why the plain reader refuses the file, or null if it is sound
 * @param hasNewerMember whether it is a store that may be called newer, or damaged by another fault
 */
record Refusals(Rule broken, boolean hasNewerMember) {
  interface Opening<T> {
    T open() throws FilterFormatException;
  }

  /** Null if it is refused. */
  <T> T open(Opening<T> opening, boolean mustBeRefused) {
    try {
      T opened = opening.open();
      if (mustBeRefused) {
        throw new AssertionError("it was opened, but the plain reader says: " + broken);
      }
      return opened;
    } catch (FilterFormatException refusal) {
      if (!mustBeRefused) {
        throw new AssertionError("the plain reader opens it, and later says: " + broken, refusal);
      }
      check(refusal);
      return null;
    }
  }

  /** Null if a lazy reader meets a fault. */
  <T> T unlessRefused(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (UncheckedIOException e) {
      check((FilterFormatException) e.getCause());
      return null;
    }
  }

  /** A refusal with a cause is a read out of bounds, which the library took for a changed file. */
  void check(FilterFormatException refusal) {
    if (broken == null || !isRight(Verdict.of(refusal)) || refusal.getCause() != null) {
      throw new AssertionError("the plain reader says: " + broken, refusal);
    }
  }

  private boolean isRight(Verdict verdict) {
    return hasNewerMember ? verdict != Verdict.NOT_A_FILTER : verdict == broken.verdict();
  }
}
