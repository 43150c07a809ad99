package io.mayhap.cli;

import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterStore;
import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NotAFilterException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Checks what -o names. The library lets a filter and a store replace each other, but on a command
 * line that is a slip, and the file's readers would turn the new one down.
 */
final class Outputs {
  private Outputs() {}

  static void checkTakesFilter(Path output) throws IOException {
    checkIsPath(output, "filter");
    if (Files.isRegularFile(output) && isStore(output)) {
      throw otherKind(output, "store", "filter");
    }
  }

  static void checkTakesStore(Path output) throws IOException {
    checkIsPath(output, "store");
    if (Files.isRegularFile(output) && isFilter(output)) {
      throw otherKind(output, "filter", "store");
    }
  }

  /** A server that reloads the output would turn down a filter of other keys. */
  static void checkKeepsKeyRules(Path output, FilterInfo next, boolean subdomains)
      throws IOException {
    if (!Files.isRegularFile(output)) {
      return;
    }
    try (FilterFile file = FilterFile.openLazily(output)) {
      FilterInfo old = file.info();
      // An empty filter of digests has no length yet.
      boolean lengthsFit =
          old.keyLength() == next.keyLength() || old.keyLength() == 0 || next.keyLength() == 0;
      if (old.keyType() != next.keyType()
          || old.ignoreCase() != next.ignoreCase()
          || !old.digest().equals(next.digest())
          || file.subdomains() != subdomains
          || !lengthsFit) {
        throw new IOException(
            "%s: its keys (%s) are not of the updated filter's kind (%s); give -o another path, or remove it first"
                .formatted(
                    output,
                    Inspection.keyType(old, file.subdomains()),
                    Inspection.keyType(next, subdomains)));
      }
    } catch (DamagedFilterException | NotAFilterException e) {
      // An empty or damaged file can be replaced, and the library refuses any other.
    }
  }

  static IOException replacedMeanwhile(Path output, String command, IOException cause) {
    return new IOException(
        "%s was not written: something else replaced it meanwhile; run %s again"
            .formatted(output, command),
        cause);
  }

  /** A path to the new file. After the rename, a link such as /dev/stdout leads to the old one. */
  static Path lasting(Path output) throws IOException {
    return Files.isSymbolicLink(output) && Files.isRegularFile(output)
        ? output.toRealPath()
        : output;
  }

  private static void checkIsPath(Path output, String kind) {
    if (output.equals(ListPaths.STANDARD_STREAM)) {
      throw new IllegalArgumentException("-o needs a file's path; a " + kind + " is not printed");
    }
  }

  /** A damaged file is of neither kind, so that it can be replaced. */
  private static boolean isStore(Path file) throws IOException {
    try {
      return FilterStore.isStore(file);
    } catch (FilterFormatException e) {
      return false;
    }
  }

  private static boolean isFilter(Path file) throws IOException {
    try {
      FilterFile.readInfo(file);
      return true;
    } catch (FilterFormatException e) {
      return false;
    }
  }

  private static IOException otherKind(Path output, String found, String written) {
    return new IOException(
        "%s: it is a %s, which a %s does not replace; give -o another path, or remove it first"
            .formatted(output, found, written));
  }
}
