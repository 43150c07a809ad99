package io.mayhap.cli;

import java.io.File;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * An argument of the form NAME=FILE or FILE.
 *
 * @param name null if none was given
 */
record NamedPath(@Nullable String name, Path path) {
  static final String SUFFIX = ".mayhap";

  static NamedPath parse(String argument) {
    int sign = argument.indexOf('=');
    // A path may have the sign too, as in day=1/part.mayhap.
    if (sign < 0 || exists(argument)) {
      return new NamedPath(null, Path.of(argument));
    }
    // So may a name, which then ends before the longest path that exists.
    for (int at = sign; at >= 0 && at < argument.length() - 1; at = argument.indexOf('=', at + 1)) {
      if (exists(argument.substring(at + 1))) {
        sign = at;
        break;
      }
    }
    if (sign == 0 || sign == argument.length() - 1) {
      throw new IllegalArgumentException("'" + argument + "' is neither a file nor NAME=FILE");
    }
    return new NamedPath(argument.substring(0, sign), Path.of(argument.substring(sign + 1)));
  }

  /** On Windows, Path.of would throw for such text as ads=C:\ads.mayhap. */
  private static boolean exists(String text) {
    return new File(text).exists();
  }

  static String defaultName(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.endsWith(SUFFIX) ? name.substring(0, name.length() - SUFFIX.length()) : name;
  }
}
