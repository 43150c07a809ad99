package io.mayhap.internal.build;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/** Reads the hashes of several buffers in turn, through a window that callers may scan. */
final class HashCursor {
  private static final int WINDOW_HASHES = 1 << 12;

  final long[] window;
  int position;
  int limit;

  private final Iterator<SpillBuffer.Reader> rest;
  private SpillBuffer.Reader reader;

  HashCursor(Iterator<SpillBuffer.Reader> readers, long hashes) {
    this.window = new long[Math.clamp(hashes, 1, WINDOW_HASHES)];
    this.rest = readers;
    this.reader = readers.next();
  }

  static HashCursor draining(SpillBuffer buffer) {
    return new HashCursor(List.of(buffer.drain()).iterator(), buffer.hashes());
  }

  /** Whether the window, refilled if need be, has a hash at its position. */
  boolean hasNext() throws IOException {
    return position < limit || refill();
  }

  private boolean refill() throws IOException {
    position = 0;
    while ((limit = reader.read(window)) == 0 && rest.hasNext()) {
      reader = rest.next();
    }
    return limit > 0;
  }
}
