package io.mayhap.lists.internal.hosts;

import org.jspecify.annotations.Nullable;

/**
 * What the lines of a file so far mean for its next one. Only zones and BIND's settings have any.
 */
public final class Carried {
  /** Stands for the name of a zone that only its server knows. No file can spell it. */
  static final String UNNAMED = " .";

  /** The name that relative names end with, in lower case with its final dot. */
  String origin = UNNAMED;

  /** The policy zone's own name, written in the same way, which is no part of any host. */
  String apex = UNNAMED;

  /** The last record's owner, written in the same way, which a record with none takes too. */
  @Nullable String owner;

  boolean hasSoa;

  /** How many more words an SOA record with an open parenthesis can have, with the closing one. */
  int soaWordsLeft;

  /** The name of a zone statement that has not yet shown whether it blocks. */
  @Nullable String zone;

  boolean isForwarded;
  String lastToken = "";
  int openBraces;

  /** Whether a file that ends here was cut in the middle of a zone statement. */
  public boolean isUnfinished() {
    return zone != null || openBraces > 0;
  }
}
