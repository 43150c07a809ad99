package io.mayhap.internal.keys;

import java.util.function.LongConsumer;

/** Turns written text into its probes: the 64 bits of each key that the text can mean. */
public interface WrittenKeys {
  /**
   * Returns the first probe, and gives any others to {@code others}. Text that is refused gives
   * none.
   */
  long probes(byte[] utf8, int offset, int length, LongConsumer others);
}
