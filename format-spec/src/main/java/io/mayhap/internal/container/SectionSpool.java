package io.mayhap.internal.container;

import java.io.IOException;

/** Bytes that are gathered now and written later. */
public interface SectionSpool extends SectionContent {
  /** Adds the array, which the caller leaves unchanged from then on. */
  void append(byte[] bytes) throws IOException;
}
