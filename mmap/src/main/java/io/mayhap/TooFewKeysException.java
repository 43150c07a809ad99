package io.mayhap;

/** A build had fewer distinct keys than {@link FilterOptions#withMinKeys} requires. */
public final class TooFewKeysException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  /** The number of distinct keys that the build had. */
  private final long keys;

  /**
   * Reports a build that was not written.
   *
   * @param keys the distinct keys that it had
   * @param required the fewest allowed
   */
  public TooFewKeysException(long keys, long required) {
    super("there are %s distinct keys, fewer than the %s required".formatted(keys, required));
    this.keys = keys;
  }

  /** {@return the number of distinct keys that the build had} */
  public long keys() {
    return keys;
  }
}
