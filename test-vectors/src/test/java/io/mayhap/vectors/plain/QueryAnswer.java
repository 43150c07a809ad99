package io.mayhap.vectors.plain;

import java.util.Locale;

/** What a query of a sound file gives. */
public enum QueryAnswer {
  MAYBE,
  NO,
  ERROR;

  public static QueryAnswer of(boolean maybe) {
    return maybe ? MAYBE : NO;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
