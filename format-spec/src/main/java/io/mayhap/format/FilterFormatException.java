package io.mayhap.format;

import java.io.IOException;

/** The bytes are not a filter that this release can answer from. The subclass says why. */
public abstract sealed class FilterFormatException extends IOException
    permits NotAFilterException, DamagedFilterException, NewerFormatException {
  private static final long serialVersionUID = 1;

  FilterFormatException(String source, String problem) {
    super(source + ": " + problem);
  }
}
