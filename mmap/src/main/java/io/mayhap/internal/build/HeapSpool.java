package io.mayhap.internal.build;

import io.mayhap.internal.container.SectionSpool;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** A spool for bytes that are known to fit in memory. */
public final class HeapSpool implements SectionSpool {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  @Override
  public void append(byte[] more) {
    bytes.writeBytes(more);
  }

  @Override
  public long size() {
    return bytes.size();
  }

  @Override
  public void drainTo(OutputStream out) throws IOException {
    bytes.writeTo(out);
  }
}
