package io.mayhap.lists.internal;

import java.io.IOException;

/** What is left of adding a batch, to be done on the caller's thread in the order of the input. */
public interface Step {
  /** Returns how many keys the batch gave. */
  long take() throws IOException;
}
