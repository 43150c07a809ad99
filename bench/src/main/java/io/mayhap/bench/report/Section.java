package io.mayhap.bench.report;

import static io.mayhap.bench.report.Lab.MILLION;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** What one group gives: passages and charts for the manual, and targets to print. */
final class Section {
  /** The places in the manual that a group fills beside the one that has the group's own name. */
  enum Place {
    COMPARISON,
    QUERY_WINNERS,
    SMALL_WINNERS,
    BUILD_WINNERS,
    README_QUERIES,
    FAMILY_QUERIES,
    FAMILY_BUILDS;

    /** Returns the name in its markers. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** A figure that the project aims for, and what a run measured. It is printed, not published. */
  record Target(boolean isMet, String line) {}

  final Map<String, Passage> passages = new LinkedHashMap<>();
  final Map<String, Supplier<String>> charts = new LinkedHashMap<>();
  final List<Target> targets = new ArrayList<>();
  final Passage own = new Passage();

  Section(String name) {
    passages.put(name, own);
  }

  <R> Table<R> table(String caption, List<R> rows) {
    return own.table(caption, rows);
  }

  Passage at(Place place) {
    return passages.computeIfAbsent(place.toString(), name -> new Passage());
  }

  /**
   * Ends the measurements with their command and machine. Other places are worked out from them.
   */
  void cite(String source) {
    own.paragraph(() -> source);
    if (passages.containsKey(Place.COMPARISON.toString())) {
      at(Place.COMPARISON).paragraph(() -> source);
    }
  }

  void atMost(String work, double limit, String unit, Figure measured) {
    aim(work, measured.value() <= limit, "at most", limit, unit, measured);
  }

  void under(String work, double limit, String unit, Figure measured) {
    aim(work, measured.value() < limit, "under", limit, unit, measured);
  }

  void atLeast(String work, double limit, String unit, Figure measured) {
    aim(work, measured.value() >= limit, "at least", limit, unit, measured);
  }

  private void aim(
      String work, boolean isMet, String relation, double limit, String unit, Figure measured) {
    String bound = BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString();
    String close =
        Math.abs(measured.value() - limit) < measured.error() ? " (within the error)" : "";
    String line =
        "%-6s  %s: %s, for a target of ".formatted(isMet ? "met" : "MISSED", work, measured);
    line += relation + " " + bound + " " + unit + close;
    targets.add(new Target(isMet, line.replace("`", "")));
  }

  static String powerOfTen(int keys) {
    return "10^" + Math.round(Math.log10(keys));
  }

  /** Returns a count as a sentence has it, such as "10 million keys". */
  static String inWords(int keys) {
    return keys % MILLION == 0 ? keys / MILLION + " million keys" : "%,d keys".formatted(keys);
  }
}
