package io.mayhap;

/**
 * A build or an update was not written, since fewer distinct keys would match than {@link
 * FilterOptions#withMinKeys} or {@link FilterUpdate#setMinKeys} requires.
 */
public final class TooFewKeysException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  /** The number of distinct keys that would match. */
  private final long keys;

  /**
   * Reports a filter that was not written.
   *
   * @param keys the distinct keys that would match
   * @param required the fewest allowed
   */
  public TooFewKeysException(long keys, long required) {
    super("there are %s distinct keys, fewer than the %s required".formatted(keys, required));
    this.keys = keys;
  }

  static void check(long keys, long required) {
    if (keys < required) {
      throw new TooFewKeysException(keys, required);
    }
  }

  /** {@return the number of distinct keys that would match, or at most so many} */
  public long keys() {
    return keys;
  }
}
