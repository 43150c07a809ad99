package io.mayhap.spark.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A mishap that strikes once, in whichever process first meets it. A file arms it. */
public enum Fault {
  /** The source's task fails part of the way through. */
  READING,
  /** Each of these writes junk and then fails, in the build's first, second or third job. */
  SORTING,
  SOLVING,
  ASSEMBLING,
  /** The same, in the two jobs that an except table adds. */
  SIFTING,
  JOINING,
  /** A bit flips in a file of sorted keys, of solved parts, or of excepted keys. */
  FLIP_KEYS,
  FLIP_PARTS,
  FLIP_EXCEPTIONS,
  /** The shuffle's files vanish after one slice has read them. */
  LOSE_SHUFFLE,
  /** The draft cannot be renamed, once the way is clear. */
  RENAMING;

  public void arm(Path folder) throws IOException {
    Files.createFile(folder.resolve(name()));
  }

  boolean strikes(Path folder) throws IOException {
    return Files.deleteIfExists(folder.resolve(name()));
  }
}
