package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BINARY_FUSE;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Lineup.DEFAULT;
import static io.mayhap.bench.report.Section.inWords;

import io.mayhap.bench.filters.Contender;
import java.io.IOException;

/** What the README, the page of families and the list of winners say of builds. */
final class BuildSummaries {
  private BuildSummaries() {}

  static void write(Lab lab, Section out) throws IOException {
    out.summaryAt(Place.README_BUILDS)
        .paragraph(
            "On one core, Mayhap builds a filter of 10 million keys in %.2f s, and binary fuse in %.2f s."
                .formatted(seconds(lab, DEFAULT), seconds(lab, BINARY_FUSE)));
    families(lab, out.summaryAt(Place.FAMILY_BUILDS));
    Passage winners = out.summaryAt(Place.BUILD_WINNERS);
    Contest.startTable(winners, "builds", "faster", "time");
    Contest.among(Lineup.PEERS, filter -> lab.buildMillis(filter, MILLION, 1))
        .addRow(winners, "one thread, " + inWords(MILLION));
  }

  private static void families(Lab lab, Passage out) throws IOException {
    out.table(
        "With the same keys on one thread, as a multiple of %s's time:".formatted(DEFAULT.title()),
        "family",
        "time of a build");
    for (Contender family : Lineup.FAMILIES) {
      out.row(family.title(), "%.1f".formatted(seconds(lab, family) / seconds(lab, DEFAULT)));
    }
  }

  private static double seconds(Lab lab, Contender filter) throws IOException {
    return lab.buildMillis(filter, TEN_MILLION, 1).value() / 1000;
  }
}
