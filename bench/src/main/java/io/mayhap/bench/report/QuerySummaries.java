package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BINARY_FUSE;
import static io.mayhap.bench.filters.Contender.GUAVA;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Lineup.DEFAULT;
import static io.mayhap.bench.report.Section.NOT_RUN;
import static io.mayhap.bench.report.Section.inWords;
import static io.mayhap.bench.report.Trial.loop;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.system.Space;
import java.io.IOException;
import java.util.List;

/** What the README, the page of families and the list of winners say of size and queries. */
final class QuerySummaries {
  private QuerySummaries() {}

  static void write(Lab lab, Section out) throws IOException {
    readme(lab, out.summaryAt(Place.README_QUERIES));
    families(lab, out.summaryAt(Place.FAMILY_QUERIES));
    winners(lab, out.summaryAt(Place.QUERY_WINNERS));
  }

  private static void readme(Lab lab, Passage out) throws IOException {
    out.table(
        "These filters each hold 10 million integers, and are queried on one core:",
        "filter",
        "bits a key",
        "false positives",
        "one query",
        "one query in a batch");
    for (Contender filter : List.of(DEFAULT, BINARY_FUSE, GUAVA)) {
      Trial loop = loop(filter, TEN_MILLION);
      Space space = lab.space(filter, TEN_MILLION);
      out.row(
          filter == DEFAULT ? "Mayhap" : filter.title(),
          Figure.of(space.bitsPerKey()),
          "%.2f%%".formatted(100 * space.rate().value()),
          "%.0f ns".formatted(lab.nanos(loop).value()),
          filter == DEFAULT ? "%.0f ns".formatted(lab.nanos(loop.batch()).value()) : NOT_RUN);
    }
    var lines =
        new StringBuilder("Some other filters can be faster when keys are asked one at a time:\n");
    for (int keys : PeerTables.SIZES) {
      Contest contest = loops(lab, keys);
      lines.append(
          "\n- With %s, %s than Mayhap (other filters measured: %d)."
              .formatted(inWords(keys), contest.clause("faster"), contest.peers()));
    }
    out.paragraph(lines.toString());
  }

  private static void families(Lab lab, Passage out) throws IOException {
    out.table(
        "With 10 million keys at 8 bits, and with times as multiples of %s's:"
            .formatted(DEFAULT.title()),
        "family",
        "space over the minimum",
        "time of a query",
        "time of a query in a batch");
    Trial ours = loop(DEFAULT, TEN_MILLION);
    for (Contender family : Lineup.FAMILIES) {
      Trial loop = loop(family, TEN_MILLION);
      Space space = lab.space(family, TEN_MILLION);
      double fewestBits = -Math.log(space.rate().value()) / Math.log(2);
      out.row(
          family.title(),
          "%.0f%%".formatted(100 * (space.bitsPerKey() / fewestBits - 1)),
          "%.1f".formatted(lab.ratio(loop, ours).value()),
          "%.1f".formatted(lab.ratio(loop.batch(), ours.batch()).value()));
    }
  }

  private static void winners(Lab lab, Passage out) throws IOException {
    Contest.startTable(out, "queries", "faster", "time");
    for (int keys : PeerTables.SIZES) {
      loops(lab, keys).addRow(out, "a loop, " + inWords(keys));
    }
    for (int keys : PeerTables.SIZES) {
      Contest.among(
              PeerTables.peers(lab, keys),
              filter ->
                  lab.nanos(filter == DEFAULT ? loop(filter, keys).batch() : loop(filter, keys)))
          .addRow(out, "their loop against Mayhap's batch, " + inWords(keys));
    }
    for (int keys : PeerTables.SIZES) {
      List<Contender> peers =
          PeerTables.peers(lab, keys).stream().filter(p -> PeerTables.hasChain(lab, p)).toList();
      Contest.among(peers, filter -> lab.nanos(loop(filter, keys).by("Queries.chain")))
          .addRow(out, "a chain, " + inWords(keys));
    }
  }

  private static Contest loops(Lab lab, int keys) throws IOException {
    return Contest.among(PeerTables.peers(lab, keys), filter -> lab.nanos(loop(filter, keys)));
  }
}
