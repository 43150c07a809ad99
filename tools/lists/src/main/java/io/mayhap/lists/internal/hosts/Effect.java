package io.mayhap.lists.internal.hosts;

/** What a rule does to its hosts. */
public enum Effect {
  BLOCK,
  /** Blocks, and cancels the allow rules within its reach that are not important too. */
  IMPORTANT_BLOCK,
  /** Blocks, even at the top of a zone that is {@link #TRANSPARENT}. */
  LOCAL_DATA,
  ALLOW,
  IMPORTANT_ALLOW,
  /** Allows all that has no {@link #LOCAL_DATA}. */
  TRANSPARENT;

  public boolean allows() {
    return this == ALLOW || this == IMPORTANT_ALLOW || this == TRANSPARENT;
  }
}
