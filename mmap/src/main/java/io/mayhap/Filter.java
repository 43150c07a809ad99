package io.mayhap;

/** One set of keys, in a file that is open or followed. {@link Membership} has its queries. */
public sealed interface Filter extends Membership, AutoCloseable
    permits FilterFile, ReloadingFilter {
  /** {@return what the filter says of itself} */
  FilterInfo info();

  /**
   * Releases the memory. Queries under way give right answers or throw IllegalStateException. A
   * second call does nothing. Closing briefly stops every thread, so keep a filter open for long.
   */
  @Override
  void close();
}
