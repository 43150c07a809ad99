package io.mayhap.internal.filter;

import io.mayhap.internal.family.Scheme;
import io.mayhap.internal.family.gbf.GbfScheme;
import io.mayhap.internal.family.line.LineScheme;
import io.mayhap.internal.family.ribbon.Ribbon128Scheme;
import io.mayhap.internal.family.ribbon.Ribbon64Scheme;
import io.mayhap.internal.family.slide.SlideScheme;
import io.mayhap.options.Family;

/** The list of families: each one's algorithms, by its public name. */
public final class Schemes {
  private static final Scheme LINE = new LineScheme();
  private static final Scheme SLIDE = new SlideScheme();
  private static final Scheme GBF = new GbfScheme();
  private static final Scheme RIBBON64 = new Ribbon64Scheme();
  private static final Scheme RIBBON128 = new Ribbon128Scheme();

  private Schemes() {}

  public static Scheme of(Family family) {
    return switch (family) {
      case LINE -> LINE;
      case SLIDE -> SLIDE;
      case GBF -> GBF;
      case RIBBON64 -> RIBBON64;
      case RIBBON128 -> RIBBON128;
    };
  }
}
