package io.mayhap.cli.input;

import java.util.List;
import java.util.Locale;

/**
 * Where a list comes from.
 *
 * @param name how messages call it
 * @param fileName the last part of its path, or nothing for standard input
 */
record Source(String name, String fileName) {
  static final Source STANDARD_INPUT = new Source("standard input", "");

  private static final List<String> COMPRESSED_ENDINGS = List.of(".gz", ".zst", ".xz", ".bz2");

  /** The file at {@code path} inside this archive. */
  Source member(String path) {
    return new Source(name + "/" + path, path.substring(path.lastIndexOf('/') + 1));
  }

  /** The file's name before it was compressed, in lower case. */
  String plainName() {
    String lower = fileName.toLowerCase(Locale.ROOT);
    for (String ending : COMPRESSED_ENDINGS) {
      if (lower.endsWith(ending)) {
        return lower.substring(0, lower.length() - ending.length());
      }
    }
    return lower;
  }

  /** Whether a file or folder of this name, found in a folder or archive, is never a list. */
  static boolean isClutter(String fileName) {
    boolean hidden = fileName.startsWith(".") && !fileName.equals(".") && !fileName.equals("..");
    return hidden || fileName.equals("__MACOSX");
  }
}
