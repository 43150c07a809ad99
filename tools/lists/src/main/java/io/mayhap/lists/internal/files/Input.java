package io.mayhap.lists.internal.files;

import java.io.InputStream;
import java.nio.file.Path;

/** One thing that a user gave to be read. */
public sealed interface Input {
  /** A file, pipe or folder. */
  record OnDisk(Path path) implements Input {}

  /** A stream, which is left open. */
  record Streamed(InputStream in, String name) implements Input {}
}
