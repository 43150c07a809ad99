package io.mayhap.vectors.plain;

import java.util.Locale;

/** What a query of a sound file gives. */
public enum Answer {
  MAYBE,
  NO,
  ERROR;

  public static Answer of(boolean maybe) {
    return maybe ? MAYBE : NO;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
