package io.mayhap.internal.container;

import java.io.IOException;
import java.io.OutputStream;

/** The bytes of a section that is about to be written. There may be more than fit in memory. */
public interface SectionContent {
  long size();

  /** Writes all the bytes, and may forget them. */
  void drainTo(OutputStream out) throws IOException;
}
