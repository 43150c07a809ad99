package io.mayhap.lists.internal.hosts;

import org.jspecify.annotations.Nullable;

/**
 * What the lines of a file so far mean for its next one. Only zones and BIND's settings have any.
 */
public final class Carried {
  /** The name that relative names end with, in lower case with its final dot, if one was given. */
  @Nullable String origin;

  /** The policy zone's own name, written in the same way, which is no part of any host. */
  @Nullable String apex;

  /** Whether an SOA record came before any origin, so that the apex can only be guessed. */
  boolean isApexUnnamed;

  /** The last record's owner less the apex, which a record with none takes too. */
  @Nullable String owner;

  /** How many more words an SOA record with an open parenthesis can have, with the closing one. */
  int soaWordsLeft;

  /** The name of a zone statement whose type has not come yet. */
  @Nullable String zone;

  /** Whether the last word was "type". */
  boolean isAtZoneType;

  int openBraces;

  /** Whether a file that ends here was cut in the middle of a rule. */
  public boolean isUnfinished() {
    return zone != null;
  }
}
