package io.mayhap.bench.report;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A project's README and manual. Only text between a pair of marker comments is ever replaced. */
record Docs(Path root) {
  private static final String FOLDER = "docs";

  void write(Section section) throws IOException {
    for (var passage : section.passages.entrySet()) {
      replace(passage.getKey(), passage.getValue().markdown());
    }
    for (var chart : section.charts.entrySet()) {
      Files.writeString(root.resolve(FOLDER).resolve(chart.getKey()), chart.getValue().get());
    }
  }

  /** Returns a copy of the pages, for a run whose figures must not be published. */
  Docs copyTo(Path otherRoot) throws IOException {
    Files.createDirectories(otherRoot.resolve(FOLDER));
    for (Path page : pages()) {
      Files.copy(page, otherRoot.resolve(root.relativize(page)), REPLACE_EXISTING);
    }
    return new Docs(otherRoot);
  }

  List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(List.of(root.resolve("README.md")));
    try (var manual = Files.newDirectoryStream(root.resolve(FOLDER), "*.md")) {
      manual.forEach(pages::add);
    }
    return pages;
  }

  private void replace(String name, String passage) throws IOException {
    String opening = "<!-- bench:" + name + " -->\n";
    String closing = "<!-- /bench:" + name + " -->";
    for (Path page : pages()) {
      String text = Files.readString(page);
      int from = text.indexOf(opening) + opening.length();
      int to = text.indexOf(closing);
      if (text.contains(opening) && from <= to) {
        Files.writeString(page, text.substring(0, from) + passage + "\n" + text.substring(to));
        return;
      }
    }
    throw new IOException("no page in " + root + " has " + opening.strip() + " and " + closing);
  }
}
