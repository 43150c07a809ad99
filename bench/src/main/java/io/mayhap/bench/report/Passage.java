package io.mayhap.bench.report;

import java.util.Arrays;
import java.util.stream.Collectors;

/** The Markdown that goes between one pair of markers in the manual. */
final class Passage {
  private final StringBuilder markdown = new StringBuilder();

  void paragraph(String text) {
    markdown.append('\n').append(text).append('\n');
  }

  /** Starts a table whose columns, but for the first, hold numbers. */
  void table(String caption, String... headings) {
    start(caption, "|--:", headings);
  }

  void tableOfWords(String caption, String... headings) {
    start(caption, "|---", headings);
  }

  void row(Object... cells) {
    markdown.append(
        Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  private void start(String caption, String alignment, String... headings) {
    paragraph(caption + "\n");
    row((Object[]) headings);
    markdown.append("|---").append(alignment.repeat(headings.length - 1)).append("|\n");
  }

  @Override
  public String toString() {
    return markdown.toString();
  }
}
