package io.mayhap.cli;

import io.mayhap.lists.KeyList;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Makes lists of a command's arguments, among which - is standard input. */
record ListPaths(Stdio stdio, Path output) {
  static final Path STANDARD_STREAM = Path.of("-");

  private static final Path STANDARD_INPUT_FILE = Path.of("/dev/stdin");
  private static final List<Path> STANDARD_INPUTS =
      List.of(STANDARD_STREAM, STANDARD_INPUT_FILE, Path.of("/dev/fd/0"));

  static boolean hasStandardInput(List<Path> paths) {
    return paths.stream().anyMatch(STANDARD_INPUTS::contains);
  }

  /** Whether the list is still whole after a part of it has been read. */
  static boolean canBeReadTwice(Path path) {
    // On some systems a name for a descriptor shares its position.
    return !path.equals(STANDARD_STREAM)
        && !path.startsWith("/dev/fd")
        && !path.equals(STANDARD_INPUT_FILE)
        && (Files.isRegularFile(path) || Files.isDirectory(path));
  }

  /** Fails at once for a list that is missing, although it may be read much later. */
  KeyList listOf(List<Path> paths) throws IOException {
    KeyList keys = KeyList.of().withTempDir(output.toAbsolutePath().resolveSibling(""));
    for (Path path : paths) {
      boolean standard = path.equals(STANDARD_STREAM);
      Path file = standard ? STANDARD_INPUT_FILE : path;
      if (!standard) {
        path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
      }
      if (Files.exists(output) && Files.isRegularFile(file) && Files.isSameFile(file, output)) {
        throw new IOException(output + ": the output is also an input; give -o another path");
      }
      keys = standard ? keys.and(stdio.in(), Stdio.INPUT_NAME) : keys.and(path);
    }
    return keys.without(output);
  }

  /** Returns whether the user is to type one of the lists, and then says so. */
  boolean promptFor(List<Path> some, List<Path> others) {
    boolean isTyped =
        stdio.inIsTerminal()
            && Stream.concat(some.stream(), others.stream()).anyMatch(STANDARD_STREAM::equals);
    if (isTyped) {
      stdio.tell(
          "Type the keys, one to a line, then "
              + (Main.ON_WINDOWS ? "Ctrl-Z and Enter." : "Ctrl-D."));
    }
    return isTyped;
  }
}
