package io.mayhap.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The option with which build, update and pack label a file. */
final class LabelFlags {
  @Option(names = "--label", paramLabel = "NAME=VALUE", description = "Keep a note in the file.")
  List<String> given = new ArrayList<>();

  Map<String, String> byName() {
    Map<String, String> labels = new LinkedHashMap<>();
    for (String label : given) {
      String[] parts = label.split("=", 2);
      if (parts.length < 2 || labels.put(parts[0], parts[1]) != null) {
        throw new IllegalArgumentException(
            "--label needs NAME=VALUE, and each name only once, but got '" + label + "'");
      }
    }
    return labels;
  }
}
