package io.mayhap.options;

import java.util.Locale;

/** The kinds of filter. They differ in size and speed; none ever gives a false negative. */
public enum Family {
  /**
   * The default family. It is the smallest, at about 3% over the least that any filter can take.
   * Its fingerprints have 1 to 32 bits, and 8 by default. Each bit halves the false-positive rate.
   */
  SLIDE,
  /**
   * A filter that is about 5% larger than {@link #SLIDE}, but takes half the time to build. Its
   * fingerprints have 1 to 32 bits, and 8 by default.
   */
  LINE,
  /**
   * A filter in which a key may lie in either of two blocks. Its fingerprints always have 8 bits,
   * which give a false-positive rate of about 1 in 128. A lower rate is refused.
   */
  GBF,
  /**
   * A homogeneous ribbon filter. Its fingerprints have 1 to 32 bits, and 7 by default. Its
   * false-positive rate depends a little on the keys, so each file states its own.
   */
  RIBBON64,
  /**
   * A standard ribbon filter, which is slow to query. Its fingerprints have 1 to 32 bits, and 7 by
   * default.
   */
  RIBBON128;

  /** Returns the name that the command line uses. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
