package io.mayhap.bench.report;

import static io.mayhap.bench.report.Section.inWords;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.system.Space;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The size of filters so small that a file's fixed parts count. Nothing is timed. */
final class SmallSetTables {
  private static final List<Integer> SIZES = List.of(100, 1_000, 10_000, 100_000);

  private SmallSetTables() {}

  static void sizes(Lab lab, Section out) throws IOException {
    List<String> headings = new ArrayList<>(List.of("filter"));
    SIZES.forEach(keys -> headings.add(inWords(keys)));
    out.table("The size in bits a key:", headings.toArray(String[]::new));
    for (Contender filter : Lineup.ALL) {
      List<Object> cells = new ArrayList<>(List.of(filter.title()));
      for (int keys : SIZES) {
        cells.add(bitsPerKey(lab, filter, keys));
      }
      out.row(cells.toArray());
    }
    Passage winners = out.summaryAt(Place.SMALL_WINNERS);
    Contest.startTable(winners, "set", "smaller", "size");
    for (int keys : SIZES) {
      Contest.among(Lineup.PEERS, filter -> bitsPerKey(lab, filter, keys))
          .addRow(winners, inWords(keys));
    }
  }

  /** These sets are tiny already, so even a smoke run takes them as they are. */
  private static Figure bitsPerKey(Lab lab, Contender filter, int keys) throws IOException {
    return Figure.of(
        lab.measured(filter + "-" + keys, Space.class, () -> Space.of(filter, keys)).bitsPerKey());
  }
}
