package io.mayhap.bench.system;

import io.mayhap.bench.filters.Cache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The library as it was just before files could have a table of overrides. */
public final class EarlierLibrary {
  private static final String COMMIT = "1f24afca9943";

  private EarlierLibrary() {}

  /** Compiles it once, and returns the folder of its classes, unless Git's history lacks it. */
  public static Optional<Path> classes() throws IOException {
    if (!succeeds("git", "cat-file", "-e", COMMIT)) {
      return Optional.empty();
    }
    Path classes = Cache.folder().resolve("library-" + COMMIT);
    if (Files.notExists(classes) && !succeeds("./compile-library", COMMIT, classes.toString())) {
      throw new IOException("cannot compile the library of commit " + COMMIT);
    }
    return Optional.of(classes);
  }

  private static boolean succeeds(String... command) throws IOException {
    return new ProcessBuilder(command).inheritIO().start().onExit().join().exitValue() == 0;
  }
}
