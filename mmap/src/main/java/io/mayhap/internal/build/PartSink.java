package io.mayhap.internal.build;

import io.mayhap.internal.family.Part;
import java.io.IOException;
import java.io.OutputStream;

/** Takes the parts of consecutive ranges, in order. */
public interface PartSink {
  void add(Part part) throws IOException;

  /** Takes the hashes of a range that was stashed whole, little-endian, after its part. */
  OutputStream stash();
}
