package io.mayhap.vectors.plain;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NewerFormatException;
import io.mayhap.format.NotAFilterException;
import java.util.Locale;

/** The three reasons for which a file is refused. */
public enum Verdict {
  NOT_A_FILTER,
  DAMAGED,
  NEWER;

  public static Verdict of(FilterFormatException refusal) {
    return switch (refusal) {
      case NotAFilterException unused -> NOT_A_FILTER;
      case DamagedFilterException unused -> DAMAGED;
      case NewerFormatException unused -> NEWER;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
