package io.mayhap.lists.internal.hosts;

/** What a rule does to its hosts. The blocks come first. */
public enum Effect {
  BLOCK,
  /** A zone of dnsmasq or Unbound, which wins a tie with their own allow rules. */
  ZONE_BLOCK,
  /** Blocks even the top of a zone that is {@link #TRANSPARENT}. */
  LOCAL_DATA,
  IMPORTANT_BLOCK,
  /** AdGuard applies these before all other rules. */
  REWRITE,
  ALLOW,
  ZONE_ALLOW,
  TRANSPARENT,
  IMPORTANT_ALLOW;

  public boolean allows() {
    return compareTo(ALLOW) >= 0;
  }

  /** Whether this block takes its hosts out of such an allow rule. */
  public boolean cancels(Effect allow) {
    return switch (this) {
      case ZONE_BLOCK -> allow == ZONE_ALLOW || allow == TRANSPARENT;
      case LOCAL_DATA -> allow == TRANSPARENT;
      case IMPORTANT_BLOCK -> allow.allows() && allow != IMPORTANT_ALLOW;
      case REWRITE -> allow.allows();
      default -> false;
    };
  }
}
