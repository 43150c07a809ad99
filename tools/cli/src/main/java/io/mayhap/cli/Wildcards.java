package io.mayhap.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Expands * and ? in paths as a Unix shell would, since the shells of Windows do not. */
final class Wildcards {
  private Wildcards() {}

  /** An argument that matches no file stays, and so do all of a query's, which are keys. */
  static List<String> expand(List<String> arguments) throws IOException {
    if (arguments.isEmpty() || arguments.getFirst().equals("query")) {
      return arguments;
    }
    List<String> expanded = new ArrayList<>();
    for (String argument : arguments) {
      List<String> paths = hasWildcard(argument) ? matches(new File(argument)) : List.of();
      expanded.addAll(paths.isEmpty() ? List.of(argument) : paths.stream().sorted().toList());
    }
    return expanded;
  }

  private static List<String> matches(File pattern) throws IOException {
    // The start of a long path, \\?\, is no wildcard.
    if (!hasWildcard(pattern.getPath().replace("\\\\?\\", ""))) {
      return pattern.exists() ? List.of(pattern.getPath()) : List.of();
    }
    File parent = pattern.getParentFile();
    String name = pattern.getName();
    String glob = name.replaceAll("[\\[\\]{}\\\\]", "\\\\$0");
    List<String> paths = new ArrayList<>();
    for (String folder : parent == null ? List.of("") : matches(parent)) {
      if (Files.isDirectory(Path.of(folder))) {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(Path.of(folder), glob)) {
          for (Path entry : entries) {
            if (name.startsWith(".") || !String.valueOf(entry.getFileName()).startsWith(".")) {
              paths.add(entry.toString());
            }
          }
        }
      }
    }
    return paths;
  }

  private static boolean hasWildcard(String text) {
    return text.contains("*") || text.contains("?");
  }
}
