package io.mayhap.options;

import java.util.Locale;

/** The kinds of filter. They differ in size and speed; none ever gives a false negative. */
public enum Family {
  /** The default, and the fastest to query: 1 to 32 bits, 8 by default. */
  LINE,
  /** Two-choice blocks, at a fixed rate of 1 in 128. */
  GBF,
  /** A homogeneous ribbon: 1 to 32 bits, 7 by default. Its rate is worked out for each file. */
  RIBBON64,
  /** A standard ribbon, the smallest at most rates: 1 to 32 bits, 7 by default. */
  RIBBON128;

  /** Returns the name that the command line uses. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
