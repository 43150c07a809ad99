package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BINARY_FUSE;
import static io.mayhap.bench.filters.Contender.FLOOR;
import static io.mayhap.bench.filters.Contender.GBF;
import static io.mayhap.bench.filters.Contender.GUAVA;
import static io.mayhap.bench.filters.Contender.LINE;
import static io.mayhap.bench.filters.Contender.RIBBON128;
import static io.mayhap.bench.filters.Contender.RIBBON64;
import static io.mayhap.bench.filters.Contender.SLIDE;
import static io.mayhap.bench.filters.Contender.XOR_FUSE;
import static io.mayhap.bench.report.Contest.ALL;
import static io.mayhap.bench.report.Contest.DEFAULT;
import static io.mayhap.bench.report.Contest.FAMILIES;
import static io.mayhap.bench.report.Contest.PEERS;
import static io.mayhap.bench.report.Lab.HUNDRED_MILLION;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.SIZES;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Lab.unchecked;
import static io.mayhap.bench.report.Section.inWords;
import static io.mayhap.bench.report.Section.powerOfTen;
import static io.mayhap.bench.report.Trial.Setting.PLAIN;
import static io.mayhap.bench.report.Trial.Setting.TWO_THREADS;
import static io.mayhap.bench.report.Trial.Setting.VECTOR_API;
import static io.mayhap.bench.report.Trial.loop;
import static io.mayhap.bench.report.Trial.loops;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.bench.report.Section.Place;
import io.mayhap.bench.system.Space;
import io.mayhap.bench.system.XorRates;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The group {@code queries}: space and query time beside the peers, and its summaries. */
record Comparison(Lab lab, Section out) {
  private static final int XOR_SEEDS = 20;

  void queries() {
    targets();
    chart();
    for (int keys : SIZES) {
      String caption =
          "With %s; the last three columns are nanoseconds a query:".formatted(inWords(keys));
      (keys == TEN_MILLION ? out.at(Place.COMPARISON) : out.own)
          .table(caption, rows(keys))
          .words("filter", Trial::title)
          .column(
              "bits a key", t -> t.filter() != FLOOR, t -> lab.space(t.filter(), keys).bitsPerKey())
          .column("rate, %", t -> t.filter() != FLOOR, t -> lab.ratePercent(t.filter(), keys))
          .column("loop", lab::nanos)
          .column("batch", this::hasBatch, t -> lab.nanos(t.batch()))
          .column(
              "chain",
              t -> hasChain(t.filter()) && t.setting() == PLAIN,
              t -> lab.nanos(t.chain()));
    }
    List<Trial> both =
        loops(List.of(DEFAULT, BINARY_FUSE), lab.isFull() ? SIZES : List.of(MILLION));
    out.table("Millions of queries a second, in a loop:", both)
        .words("filter", Trial::title)
        .column("keys", t -> powerOfTen(t.keys()))
        .column("one thread", t -> Figure.of(1000).over(lab.nanos(t)))
        .column("two", t -> Figure.of(2000).over(lab.nanos(t.with(TWO_THREADS))));
    out.own.paragraph(this::largestFiles);
    out.own.paragraph(this::xorRates);
    readme();
    families();
    winners();
  }

  private void targets() {
    for (int keys : SIZES) {
      Trial ours = loop(DEFAULT, keys);
      peers(keys).stream()
          .filter(peer -> peer != BINARY_FUSE)
          .map(peer -> loop(peer, keys))
          .max(Comparator.comparingDouble(peer -> lab.ratio(ours, peer).value()))
          .ifPresent(
              best ->
                  out.under(
                      "`slide`, loop at " + powerOfTen(keys) + " keys",
                      1,
                      "× the best peer but binary fuse, " + best.title(),
                      lab.ratio(ours, best)));
    }
    for (Contender family : List.of(GBF, RIBBON64, RIBBON128)) {
      Figure ratio = lab.ratio(loop(family, MILLION), loop(GUAVA, MILLION));
      out.atMost(family.title() + ", loop at 10^6 keys", 0.35, "× Guava", ratio);
    }
    Trial ribbon = loop(RIBBON64, MILLION);
    Figure gain = lab.ratio(ribbon.with(VECTOR_API), ribbon);
    out.under("`ribbon64` with the Vector API, loop at 10^6 keys", 1, "× its own without", gain);
    Figure rival = lab.ratio(loop(BINARY_FUSE, MILLION), loop(XOR_FUSE, MILLION));
    out.atMost("our binary fuse, loop at 10^6 keys", 1, "× XorFuse8", rival);
    String sizes = ", largest file at 10^6, 2^20 ± 1, 10^7 and 10^8 keys";
    out.atMost("`slide`" + sizes, 8.25, "bits a key", mostBits(SLIDE));
    out.atMost("`line`" + sizes, 8.68, "bits a key", mostBits(LINE));
    out.atMost("`gbf`" + sizes, 8.52, "bits a key", mostBits(GBF));
  }

  private void chart() {
    String title = "Space against query time at ten million keys, with each false-positive rate";
    out.at(Place.COMPARISON).paragraph(() -> "![" + title + "](space-time.svg)");
    Stream<Trial> trials =
        Stream.concat(
            Stream.of(loop(DEFAULT, TEN_MILLION).batch()),
            loops(ALL, List.of(TEN_MILLION)).stream());
    out.charts.put("space-time.svg", () -> Chart.svg(title, trials.map(this::point).toList()));
  }

  private Chart.Point point(Trial trial) {
    Space space = lab.space(trial.filter(), trial.keys());
    String name = trial.title() + (trial.equals(trial.batch()) ? ", batch" : "");
    String label = "%s (%.2f%%)".formatted(name, 100 * space.rate().value());
    return new Chart.Point(trial.filter().isOurs(), label, space.bitsPerKey(), lab.nanos(trial));
  }

  private String largestFiles() {
    return "Over these sizes, and one key either side of 2^20, the largest file takes %s bits a key with `slide`, %s with `line` and %s with `gbf`."
        .formatted(mostBits(SLIDE), mostBits(LINE), mostBits(GBF));
  }

  private String xorRates() {
    int keys = lab.scaled(MILLION);
    var xor = lab.measured("seeds", XorRates.class, () -> XorRates.of(keys, XOR_SEEDS, keys));
    return "Under %d seeds at 1 million keys, Xor8's rate runs from %s%% to %s%%, with a mean of %s%%."
        .formatted(
            XOR_SEEDS,
            Figure.of(100 * xor.least()),
            Figure.of(100 * xor.most()),
            Figure.of(100 * xor.mean()));
  }

  private void readme() {
    Passage readme = out.at(Place.README_QUERIES);
    List<Trial> rows = loops(List.of(DEFAULT, BINARY_FUSE, GUAVA), List.of(TEN_MILLION));
    readme
        .table("These filters each hold 10 million integers, and are queried on one core:", rows)
        .words("filter", t -> t.filter().isOurs() ? "Mayhap" : t.title())
        .column("bits a key", t -> lab.space(t.filter(), TEN_MILLION).bitsPerKey())
        .column(
            "false positives",
            t -> "%.2f%%".formatted(lab.ratePercent(t.filter(), TEN_MILLION).value()))
        .column("one query", t -> "%.0f ns".formatted(lab.nanos(t).value()))
        .column(
            "one query in a batch",
            t -> t.filter().isOurs(),
            t -> "%.0f ns".formatted(lab.nanos(t.batch()).value()));
    readme.paragraph(this::standing);
  }

  private String standing() {
    List<String> ratios =
        SIZES.stream()
            .map(keys -> lab.ratio(loop(DEFAULT, keys), loop(BINARY_FUSE, keys)))
            .map(ratio -> "%.2f".formatted(ratio.value()))
            .toList();
    return """
        Asked about one key at a time, Mayhap takes %s times as long as binary fuse with 1, 10 and 100 million keys.
        Of the %d other filters measured with 10 million keys, %s than Mayhap at that, and %s than its batch."""
        .formatted(
            Contest.and(ratios),
            PEERS.size(),
            inLoops(TEN_MILLION).clause("faster"),
            againstBatch(TEN_MILLION).clause("faster"));
  }

  private void families() {
    Trial ours = loop(DEFAULT, TEN_MILLION);
    String caption =
        "With 10 million keys at 8 bits, and with times as multiples of %s's:"
            .formatted(DEFAULT.title());
    out.at(Place.FAMILY_QUERIES)
        .table(caption, loops(FAMILIES, List.of(TEN_MILLION)))
        .words("family", Trial::title)
        .column("space over the minimum", t -> "%.0f%%".formatted(100 * overMinimum(t.filter())))
        .column("time of a query", t -> "%.1f".formatted(lab.ratio(t, ours).value()))
        .column(
            "time of a query in a batch",
            t -> "%.1f".formatted(lab.ratio(t.batch(), ours.batch()).value()));
  }

  /** By the rate that the file states, since the measured one is too noisy for this. */
  private double overMinimum(Contender family) {
    double rate = unchecked(() -> ((Mayhap) family.adapter()).statedRate(lab.scaled(TEN_MILLION)));
    return lab.space(family, TEN_MILLION).bitsPerKey() / (-Math.log(rate) / Math.log(2)) - 1;
  }

  private void winners() {
    List<Contest> rows = new ArrayList<>();
    SIZES.forEach(keys -> rows.add(inLoops(keys)));
    SIZES.forEach(keys -> rows.add(againstBatch(keys)));
    for (int keys : SIZES) {
      List<Contender> peers = peers(keys).stream().filter(this::hasChain).toList();
      rows.add(
          new Contest("a chain, " + inWords(keys), peers, f -> lab.nanos(loop(f, keys).chain())));
    }
    Contest.table(out.at(Place.QUERY_WINNERS), "queries", "faster", "time", rows);
  }

  private Contest inLoops(int keys) {
    return new Contest("a loop, " + inWords(keys), peers(keys), f -> lab.nanos(loop(f, keys)));
  }

  private Contest againstBatch(int keys) {
    return new Contest(
        "their loop against Mayhap's batch, " + inWords(keys),
        peers(keys),
        f -> lab.nanos(f == DEFAULT ? loop(f, keys).batch() : loop(f, keys)));
  }

  private List<Trial> rows(int keys) {
    List<Trial> rows = new ArrayList<>(loops(FAMILIES, List.of(keys)));
    if (lab.isFull() || keys < HUNDRED_MILLION) {
      rows.add(FAMILIES.indexOf(RIBBON64) + 1, loop(RIBBON64, keys).with(VECTOR_API));
    }
    rows.addAll(loops(peers(keys), List.of(keys)));
    rows.add(loop(FLOOR, keys));
    return rows;
  }

  private List<Contender> peers(int keys) {
    return lab.isFull() || keys < HUNDRED_MILLION ? PEERS : List.of(BINARY_FUSE);
  }

  private boolean hasBatch(Trial trial) {
    Contender filter = trial.filter();
    return filter.isOurs()
        && (lab.isFull() || filter == DEFAULT || filter == FLOOR || trial.keys() == TEN_MILLION);
  }

  private boolean hasChain(Contender filter) {
    return lab.isFull() || filter == DEFAULT || filter == BINARY_FUSE;
  }

  private Figure mostBits(Contender filter) {
    return Figure.of(
        IntStream.of(MILLION, (1 << 20) - 1, (1 << 20) + 1, TEN_MILLION, HUNDRED_MILLION)
            .mapToDouble(keys -> lab.space(filter, keys).bitsPerKey())
            .max()
            .orElseThrow());
  }
}
