package io.mayhap;

import java.io.IOException;
import java.time.Instant;

/** A file was not taken, since a {@link Trust} does not vouch for it. The message says why. */
public final class UntrustedFileException extends IOException {
  private static final long serialVersionUID = 1;

  /** When the same file may pass, as one that is dated ahead does. */
  final Instant retryAt;

  UntrustedFileException(String source, String problem) {
    this(source, problem, Instant.MAX);
  }

  UntrustedFileException(String source, String problem, Instant retryAt) {
    super(source + ": not trusted: " + problem);
    this.retryAt = retryAt;
  }
}
