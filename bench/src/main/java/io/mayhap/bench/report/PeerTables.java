package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BINARY_FUSE;
import static io.mayhap.bench.filters.Contender.FLOOR;
import static io.mayhap.bench.filters.Contender.GBF;
import static io.mayhap.bench.filters.Contender.GUAVA;
import static io.mayhap.bench.filters.Contender.LINE;
import static io.mayhap.bench.filters.Contender.PLAIN_BLOOM;
import static io.mayhap.bench.filters.Contender.RIBBON128;
import static io.mayhap.bench.filters.Contender.RIBBON64;
import static io.mayhap.bench.filters.Contender.SLIDE;
import static io.mayhap.bench.filters.Contender.SMALL_BLOCKED_BLOOM;
import static io.mayhap.bench.filters.Contender.XOR_FUSE;
import static io.mayhap.bench.report.Lab.HUNDRED_MILLION;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Lineup.DEFAULT;
import static io.mayhap.bench.report.Section.NOT_RUN;
import static io.mayhap.bench.report.Section.inWords;
import static io.mayhap.bench.report.Section.percent;
import static io.mayhap.bench.report.Section.powerOfTen;
import static io.mayhap.bench.report.Trial.loop;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.bench.system.Space;
import io.mayhap.bench.system.XorRates;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Space and query time beside the peers. Targets come first, so a ratio's sides run in turn. */
final class PeerTables {
  static final List<Integer> SIZES = List.of(MILLION, TEN_MILLION, HUNDRED_MILLION);

  private static final int XOR_SEEDS = 20;

  private PeerTables() {}

  static void queries(Lab lab, Section out) throws IOException {
    targets(lab, out);
    Passage comparison = out.measurementsAt(Place.COMPARISON);
    chart(lab, out, comparison);
    for (int keys : SIZES) {
      Passage passage = keys == TEN_MILLION ? comparison : out.own();
      passage.table(
          "With %s; the last three columns are nanoseconds a query:".formatted(inWords(keys)),
          "filter",
          "bits a key",
          "rate, %",
          "loop",
          "batch",
          "chain");
      for (Trial trial : rows(lab, keys)) {
        row(lab, passage, trial);
      }
    }
    out.table("Millions of queries a second, in a loop:", "filter", "keys", "one thread", "two");
    for (int keys : lab.isFull() ? SIZES : List.of(MILLION)) {
      for (Contender filter : List.of(DEFAULT, BINARY_FUSE)) {
        Trial loop = loop(filter, keys);
        out.row(filter.title(), powerOfTen(keys), rate(lab, loop), rate(lab, loop.onTwoThreads()));
      }
    }
    out.paragraph(
        ("Over these sizes, and one key either side of 2^20, the largest file takes %s bits a key"
                + " with `slide`, %s with `line` and %s with `gbf`.")
            .formatted(
                mostBitsPerKey(lab, SLIDE), mostBitsPerKey(lab, LINE), mostBitsPerKey(lab, GBF)));
    XorRates xor =
        lab.measured(
            "seeds",
            XorRates.class,
            () ->
                XorRates.of(lab.effort().scaled(MILLION), XOR_SEEDS, lab.effort().scaled(MILLION)));
    out.paragraph(
        "Under %d seeds at 1 million keys, Xor8's rate runs from %s%% to %s%%, with a mean of %s%%."
            .formatted(
                XOR_SEEDS,
                Figure.of(100 * xor.least()),
                Figure.of(100 * xor.most()),
                Figure.of(100 * xor.mean())));
    QuerySummaries.write(lab, out);
  }

  /** Returns the peers that this run queries at a size. */
  static List<Contender> peers(Lab lab, int keys) {
    return lab.isFull() || keys < HUNDRED_MILLION ? Lineup.PEERS : List.of(BINARY_FUSE);
  }

  static boolean hasChain(Lab lab, Contender filter) {
    return lab.isFull() || filter == DEFAULT || filter == BINARY_FUSE;
  }

  static void gbf(Lab lab, Section out) throws IOException {
    Figure ratio = lab.ratio(loop(GBF, MILLION).batch(), loop(PLAIN_BLOOM, MILLION));
    String work = "`gbf`, which has no vector kernel, batch at 10^6 keys";
    out.atMost(work, 1, "× plain Bloom at equal memory", ratio);
    out.table(
        "With 1 million keys; a build is in milliseconds on up to two threads, and the last three columns are nanoseconds a query, by the share of queried keys that are in the set:",
        "filter",
        "bits a key",
        "rate, %",
        "build",
        "100%",
        "50%",
        "5%");
    for (Contender filter : List.of(GBF, SLIDE, SMALL_BLOCKED_BLOOM, PLAIN_BLOOM)) {
      Trial trial = loop(filter, MILLION);
      Space space = lab.space(filter, MILLION);
      boolean branches = lab.isFull() || filter == PLAIN_BLOOM || filter == GBF;
      out.row(
          filter.title(),
          Figure.of(space.bitsPerKey()),
          percent(space.rate()),
          lab.buildMillis(filter, MILLION, 2),
          branches ? lab.nanos(trial.withPresent(100)) : NOT_RUN,
          lab.nanos(trial),
          branches ? lab.nanos(trial.withPresent(5)) : NOT_RUN);
    }
  }

  private static void targets(Lab lab, Section out) throws IOException {
    for (Contender family : List.of(GBF, RIBBON64, RIBBON128)) {
      Figure ratio = lab.ratio(loop(family, MILLION), loop(GUAVA, MILLION));
      out.atMost(family.title() + ", loop at 10^6 keys", 0.35, "× Guava", ratio);
    }
    Trial ribbon = loop(RIBBON64, MILLION);
    Figure gain = lab.ratio(ribbon.withVectorApi(), ribbon);
    out.under("`ribbon64` with the Vector API, loop at 10^6 keys", 1, "× its own without", gain);
    Figure rival = lab.ratio(loop(BINARY_FUSE, MILLION), loop(XOR_FUSE, MILLION));
    out.atMost("our binary fuse, loop at 10^6 keys", 1, "× XorFuse8", rival);
    String sizes = ", largest file at 10^6, 2^20 ± 1, 10^7 and 10^8 keys";
    out.atMost("`slide`" + sizes, 8.25, "bits a key", mostBitsPerKey(lab, SLIDE));
    out.atMost("`line`" + sizes, 8.68, "bits a key", mostBitsPerKey(lab, LINE));
    out.atMost("`gbf`" + sizes, 8.52, "bits a key", mostBitsPerKey(lab, GBF));
  }

  private static Figure mostBitsPerKey(Lab lab, Contender filter) throws IOException {
    double most = 0;
    for (int keys : List.of(MILLION, (1 << 20) - 1, (1 << 20) + 1, TEN_MILLION, HUNDRED_MILLION)) {
      most = Math.max(most, lab.space(filter, keys).bitsPerKey());
    }
    return Figure.of(most);
  }

  private static List<Trial> rows(Lab lab, int keys) {
    List<Trial> rows = new ArrayList<>();
    for (Contender family : Lineup.FAMILIES) {
      rows.add(loop(family, keys));
      if (family == RIBBON64 && (lab.isFull() || keys < HUNDRED_MILLION)) {
        rows.add(loop(family, keys).withVectorApi());
      }
    }
    peers(lab, keys).forEach(peer -> rows.add(loop(peer, keys)));
    rows.add(loop(FLOOR, keys));
    return rows;
  }

  private static void row(Lab lab, Passage out, Trial trial) throws IOException {
    Contender filter = trial.filter();
    boolean everySize = lab.isFull() || filter == DEFAULT || filter == FLOOR;
    boolean batch =
        filter.adapter() instanceof Mayhap && (everySize || trial.keys() == TEN_MILLION);
    boolean chain = hasChain(lab, filter) && !trial.vector();
    out.row(
        trial.title(),
        filter == FLOOR ? NOT_RUN : Figure.of(lab.space(filter, trial.keys()).bitsPerKey()),
        filter == FLOOR ? NOT_RUN : percent(lab.space(filter, trial.keys()).rate()),
        lab.nanos(trial),
        batch ? lab.nanos(trial.batch()) : NOT_RUN,
        chain ? lab.nanos(trial.by("Queries.chain")) : NOT_RUN);
  }

  private static void chart(Lab lab, Section out, Passage passage) throws IOException {
    List<Charts.Point> points = new ArrayList<>();
    points.add(point(lab, loop(DEFAULT, TEN_MILLION).batch(), DEFAULT.title() + ", batch"));
    for (Trial trial : rows(lab, TEN_MILLION)) {
      if (trial.filter() != FLOOR && !trial.vector()) {
        points.add(point(lab, trial, trial.title()));
      }
    }
    String title = "Space against query time at ten million keys, with each false-positive rate";
    out.chart(passage, "space-time.svg", title, Charts.spaceAgainstTime(title, points));
  }

  private static Charts.Point point(Lab lab, Trial trial, String name) throws IOException {
    Space space = lab.space(trial.filter(), trial.keys());
    String label = "%s (%.2f%%)".formatted(name, 100 * space.rate().value());
    return new Charts.Point(trial.filter(), label, space.bitsPerKey(), lab.nanos(trial));
  }

  private static Figure rate(Lab lab, Trial trial) throws IOException {
    return Figure.of(1000.0 * trial.threads()).over(lab.nanos(trial));
  }
}
