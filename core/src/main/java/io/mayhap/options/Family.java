package io.mayhap.options;

import io.mayhap.family.Scheme;
import io.mayhap.family.gbf.GbfScheme;
import io.mayhap.family.line.LineScheme;
import io.mayhap.family.ribbon.Ribbon128Scheme;
import io.mayhap.family.ribbon.Ribbon64Scheme;
import java.util.Locale;

/** The kinds of filter. They differ in size and speed; none ever gives a false negative. */
public enum Family {
  /** The default, and the fastest to query: 1 to 32 bits, 8 by default. */
  LINE(new LineScheme()),
  /** Two-choice blocks, at a fixed rate of 1 in 128. */
  GBF(new GbfScheme()),
  /** A homogeneous ribbon: 1 to 32 bits, 7 by default. Its rate is worked out for each file. */
  RIBBON64(new Ribbon64Scheme()),
  /** A standard ribbon, the smallest at most rates: 1 to 32 bits, 7 by default. */
  RIBBON128(new Ribbon128Scheme());

  @SuppressWarnings("ImmutableEnumChecker") // Schemes hold no state.
  private final Scheme scheme;

  Family(Scheme scheme) {
    this.scheme = scheme;
  }

  /**
   * The family's algorithms, for Mayhap's own modules.
   *
   * @return the algorithms
   * @hidden
   */
  @SuppressWarnings({"exports", "InvalidBlockTag"})
  public Scheme scheme() {
    return scheme;
  }

  /** Returns the name that the command line uses. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
