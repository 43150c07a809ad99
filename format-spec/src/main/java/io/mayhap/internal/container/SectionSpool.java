package io.mayhap.internal.container;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Bytes that are gathered now and written later. */
public interface SectionSpool extends SectionContent {
  /** Adds the array, which the caller leaves unchanged from then on. */
  void append(byte[] bytes) throws IOException;

  /** A spool for bytes that are known to fit in memory. */
  static SectionSpool onHeap() {
    var held = new ByteArrayOutputStream();
    return new SectionSpool() {
      @Override
      public void append(byte[] bytes) {
        held.writeBytes(bytes);
      }

      @Override
      public long size() {
        return held.size();
      }

      @Override
      public void drainTo(OutputStream out) throws IOException {
        held.writeTo(out);
      }
    };
  }
}
