package io.mayhap.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The pages of a folder. Only text between a pair of marker comments is ever replaced. */
record Docs(Path folder) {
  private static final List<String> TARGET_HEADINGS =
      List.of("| work | target | measured | result | group |", "|---|---|--:|---|---|");

  void write(Section section) throws IOException {
    replace(section.name, unused -> section.markdown.toString());
    replace("targets", old -> mergeTargets(old, section));
    for (var chart : section.charts.entrySet()) {
      Files.writeString(folder.resolve(chart.getKey()), chart.getValue());
    }
  }

  /** Puts the group's rows where its old ones were, and keeps those of other groups. */
  private static String mergeTargets(String old, Section section) {
    String ending = section.link() + " |";
    List<String> rows = new ArrayList<>(TARGET_HEADINGS);
    rows.addAll(old.strip().lines().skip(TARGET_HEADINGS.size()).toList());
    int place = (int) rows.stream().takeWhile(row -> !row.endsWith(ending)).count();
    rows.removeIf(row -> row.endsWith(ending));
    rows.addAll(place, section.targets);
    return "\n" + String.join("\n", rows) + "\n";
  }

  private void replace(String name, UnaryOperator<String> change) throws IOException {
    String opening = "<!-- bench:" + name + " -->\n";
    String closing = "<!-- /bench:" + name + " -->";
    try (var pages = Files.newDirectoryStream(folder, "*.md")) {
      for (Path page : pages) {
        String text = Files.readString(page);
        int from = text.indexOf(opening) + opening.length();
        int to = text.indexOf(closing);
        if (text.contains(opening) && from <= to) {
          String changed = change.apply(text.substring(from, to));
          Files.writeString(page, text.substring(0, from) + changed + "\n" + text.substring(to));
          return;
        }
      }
    }
    throw new IOException("no page in " + folder + " has " + opening.strip() + " and " + closing);
  }
}
