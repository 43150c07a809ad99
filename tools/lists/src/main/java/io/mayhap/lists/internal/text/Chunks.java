package io.mayhap.lists.internal.text;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The chunks of one file, in order. */
public interface Chunks {
  /** Null at the end, and ever after. */
  @Nullable Chunk next() throws IOException;
}
