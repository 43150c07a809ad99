package io.mayhap.serve.network;

import io.netty.channel.SelectStrategy;
import io.netty.util.IntSupplier;

/**
 * Looks for the next request for a moment before the thread sleeps. Waking a thread is work for the
 * client's processor, and under load it is a large part of a request's cost.
 */
final class BriefPolling implements SelectStrategy {
  private static final long NANOS = 25_000;

  /** With one processor, it would only keep the client from sending. */
  private final boolean hasOwnProcessor = Runtime.getRuntime().availableProcessors() > 1;

  @Override
  public int calculateStrategy(IntSupplier readySockets, boolean hasTasks) throws Exception {
    if (hasTasks) {
      return readySockets.get();
    }
    for (long start = System.nanoTime(); hasOwnProcessor && System.nanoTime() - start < NANOS; ) {
      int ready = readySockets.get();
      if (ready > 0) {
        return ready;
      }
    }
    return SELECT;
  }
}
