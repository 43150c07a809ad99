package io.mayhap;

import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.keys.Probes;
import org.jspecify.annotations.Nullable;

/**
 * A query that is prepared and hashed once, to be asked of any number of filters and stores that
 * have the same key rules: the key type, case folding, digest and key length. It is immutable. It
 * holds the key, or for a password its digest.
 */
public final class EncodedKey {
  private final KeyRules rules;
  private final Probes probes;

  EncodedKey(KeyRules rules, Probes probes) {
    this.rules = rules;
    this.probes = probes;
  }

  /** Throws for other rules, which may give the same key other bits, and so a wrong "no". */
  Probes probesFor(@Nullable KeyRules asked) {
    if (asked != null && !asked.agreeWith(rules)) {
      throw new IllegalArgumentException(
          "the key was encoded for " + rules + ", but is asked of " + asked);
    }
    return probes;
  }

  @Override
  public String toString() {
    return "a query for " + rules;
  }
}
