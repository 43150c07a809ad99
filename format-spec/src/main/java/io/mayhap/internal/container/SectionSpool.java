package io.mayhap.internal.container;

import java.io.IOException;
import java.io.OutputStream;

/** Bytes that are gathered now and written later. There may be more than fit in memory. */
public interface SectionSpool {
  /** Adds the array, which the caller leaves unchanged from then on. */
  void append(byte[] bytes) throws IOException;

  long size();

  /** Writes all the bytes, and forgets them. */
  void drainTo(OutputStream out) throws IOException;
}
