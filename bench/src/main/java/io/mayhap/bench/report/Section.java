package io.mayhap.bench.report;

import io.mayhap.bench.system.Space.Rate;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What one group writes: its Markdown, its rows of the table of targets, and its charts. */
final class Section {
  /** The cell of a combination that this run leaves out. */
  static final String NOT_RUN = "–";

  final String name;
  final StringBuilder markdown = new StringBuilder();
  final List<String> targets = new ArrayList<>();
  final Map<String, String> charts = new LinkedHashMap<>();

  Section(String name) {
    this.name = name;
  }

  void paragraph(String text) {
    markdown.append('\n').append(text).append('\n');
  }

  void table(String caption, String... headings) {
    paragraph(caption + "\n");
    row((Object[]) headings);
    markdown.append("|---").append("|--:".repeat(headings.length - 1)).append("|\n");
  }

  void row(Object... cells) {
    markdown.append(line(cells)).append('\n');
  }

  void chart(String fileName, String description, String svg) {
    charts.put(fileName, svg);
    paragraph("![%s](%s)".formatted(description, fileName));
  }

  void atMost(String work, double limit, String unit, Figure measured) {
    target(work, "at most", limit, unit, measured, measured.value() <= limit);
  }

  void under(String work, double limit, String unit, Figure measured) {
    target(work, "under", limit, unit, measured, measured.value() < limit);
  }

  void atLeast(String work, double limit, String unit, Figure measured) {
    target(work, "at least", limit, unit, measured, measured.value() >= limit);
  }

  /** Returns the last cell of this group's targets, by which a later run finds them. */
  String link() {
    return "[%s](#%s)".formatted(name, name);
  }

  static String percent(Rate rate) {
    return new Figure(rate.value(), rate.error()).times(100).toString();
  }

  static String powerOfTen(int keys) {
    return "10^" + Math.round(Math.log10(keys));
  }

  static Figure mebibytes(long bytes) {
    return Figure.of((double) bytes / (1 << 20));
  }

  private void target(
      String work, String relation, double limit, String unit, Figure measured, boolean met) {
    String bound = BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString();
    String verdict = met ? "met" : "**missed**";
    if (Math.abs(measured.value() - limit) < measured.error()) {
      verdict += ", within the error";
    }
    targets.add(line(work, String.join(" ", relation, bound, unit), measured, verdict, link()));
  }

  private static String line(Object... cells) {
    return Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |"));
  }
}
