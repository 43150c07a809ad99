package io.mayhap.internal.build;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Once keys may have been lost, nothing may be written, whether or not the caller noticed. */
public final class Losses {
  private Losses() {}

  /** Throws if there is a cause of loss. */
  public static void check(@Nullable Throwable cause) throws IOException {
    if (cause != null) {
      String reason = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
      throw new IOException("keys were lost to an earlier failure: " + reason, cause);
    }
  }
}
