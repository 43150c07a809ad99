package io.mayhap.internal.build;

import io.mayhap.internal.family.Part;
import java.io.IOException;
import java.io.OutputStream;

/** Takes the parts of consecutive ranges, in order. */
public interface PartSink {
  void add(Part part) throws IOException;

  /** Takes what follows the latest part's piece of a column, such as hashes for the stash. */
  OutputStream rest(int column);
}
