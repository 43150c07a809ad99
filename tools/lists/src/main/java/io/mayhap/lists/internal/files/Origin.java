package io.mayhap.lists.internal.files;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Where a list comes from.
 *
 * @param name how messages call it
 * @param path within the folder or archive that was given; else its own name, or nothing for a
 *     stream
 * @param isMember whether it was found in a folder or archive, rather than named by the user
 */
public record Origin(String name, String path, boolean isMember) {
  private static final List<String> COMPRESSED_ENDINGS = List.of(".gz", ".zst", ".xz", ".bz2");

  /** They go by name, and not by attribute, so that a copy gives the same filter on any system. */
  private static final List<String> SYSTEMS_OWN =
      List.of("__macosx", "desktop.ini", "thumbs.db", "$recycle.bin", "system volume information");

  /** The file at a path inside this archive. */
  Origin member(String inside) {
    String normal = Members.normal(inside);
    return new Origin(name + "/" + inside, isMember ? path + "/" + normal : normal, true);
  }

  public String fileName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The file's name before it was compressed, in lower case. */
  public String plainName() {
    String lower = fileName().toLowerCase(Locale.ROOT);
    for (String ending : COMPRESSED_ENDINGS) {
      if (lower.endsWith(ending)) {
        return lower.substring(0, lower.length() - ending.length());
      }
    }
    return lower;
  }

  /** Whether it is a record that Spark, Hive or Arrow leaves beside the parts of a table. */
  public boolean isJobRecord() {
    return isMember
        && fileName().matches("_SUCCESS|_(?:common_)?metadata|_(?:started|committed)_\\d+");
  }

  /** Whether any step of a path inside a folder or archive is hidden. */
  static boolean isHidden(String path) {
    return Arrays.stream(path.split("/", -1))
        .anyMatch(
            step ->
                SYSTEMS_OWN.contains(step.toLowerCase(Locale.ROOT))
                    || (step.startsWith(".") && !step.equals(".") && !step.equals("..")));
  }
}
