package io.mayhap.bench.report;

import io.mayhap.bench.report.Target.Relation;
import io.mayhap.bench.system.Space.Rate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What one group gives: passages and charts for the manual, and targets to print. */
final class Section {
  /** The cell of a combination that this run leaves out. */
  static final String NOT_RUN = "–";

  final Map<String, Passage> passages = new LinkedHashMap<>();
  final Map<String, String> charts = new LinkedHashMap<>();
  final List<Target> targets = new ArrayList<>();
  private final Passage own = new Passage();
  private final List<Passage> measurements = new ArrayList<>(List.of(own));

  Section(String name) {
    passages.put(name, own);
  }

  /** Returns the passage that has the group's name, which the next three methods add to. */
  Passage own() {
    return own;
  }

  void paragraph(String text) {
    own.paragraph(text);
  }

  void table(String caption, String... headings) {
    own.table(caption, headings);
  }

  void row(Object... cells) {
    own.row(cells);
  }

  /** Starts a passage of figures that stand nowhere else, and so need their source beside them. */
  Passage measurementsAt(Place place) {
    Passage passage = summaryAt(place);
    measurements.add(passage);
    return passage;
  }

  /** Starts a passage that is worked out from the group's tables. */
  Passage summaryAt(Place place) {
    var passage = new Passage();
    passages.put(place.toString(), passage);
    return passage;
  }

  /** Ends each passage of measurements with the command and machine that gave them. */
  void cite(String source) {
    measurements.forEach(passage -> passage.paragraph(source));
  }

  void chart(Passage passage, String fileName, String description, String svg) {
    charts.put(fileName, svg);
    passage.paragraph("![%s](%s)".formatted(description, fileName));
  }

  void atMost(String work, double limit, String unit, Figure measured) {
    targets.add(new Target(work, Relation.AT_MOST, limit, unit, measured));
  }

  void under(String work, double limit, String unit, Figure measured) {
    targets.add(new Target(work, Relation.UNDER, limit, unit, measured));
  }

  void atLeast(String work, double limit, String unit, Figure measured) {
    targets.add(new Target(work, Relation.AT_LEAST, limit, unit, measured));
  }

  static String percent(Rate rate) {
    return new Figure(rate.value(), rate.error()).times(100).toString();
  }

  static String powerOfTen(int keys) {
    return "10^" + Math.round(Math.log10(keys));
  }

  /** Returns a count as a sentence has it, such as "10 million keys". */
  static String inWords(int keys) {
    return keys % Lab.MILLION == 0
        ? keys / Lab.MILLION + " million keys"
        : "%,d keys".formatted(keys);
  }

  static Figure mebibytes(long bytes) {
    return Figure.of((double) bytes / (1 << 20));
  }
}
