package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BINARY_FUSE;
import static io.mayhap.bench.filters.Contender.GBF;
import static io.mayhap.bench.filters.Contender.LINE;
import static io.mayhap.bench.filters.Contender.RIBBON64;
import static io.mayhap.bench.report.Contest.ALL;
import static io.mayhap.bench.report.Contest.DEFAULT;
import static io.mayhap.bench.report.Contest.FAMILIES;
import static io.mayhap.bench.report.Contest.PEERS;
import static io.mayhap.bench.report.Figure.mebibytes;
import static io.mayhap.bench.report.Lab.BILLION;
import static io.mayhap.bench.report.Lab.HUNDRED_MILLION;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.SIZES;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Section.inWords;
import static io.mayhap.bench.report.Section.powerOfTen;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.report.Section.Place;
import io.mayhap.bench.system.BuildMemory;
import io.mayhap.bench.system.Scale;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The time and memory of builds. */
record BuildGroups(Lab lab, Section out) {
  private static final long MOST_KEYS = 2_200_000_000L;

  private record Build(Contender filter, int threads) {}

  void builds() {
    targets();
    List<Build> rows = new ArrayList<>();
    for (Contender filter : ALL) {
      IntStream.rangeClosed(1, filter.isOurs() ? 2 : 1)
          .forEach(n -> rows.add(new Build(filter, n)));
    }
    var table =
        out.table("Milliseconds for one build:", rows)
            .words("filter", row -> row.filter.title())
            .column("threads", Build::threads);
    for (int keys : SIZES) {
      table.column(
          powerOfTen(keys) + " keys",
          row -> isRun(row, keys),
          row -> lab.buildMillis(row.filter, keys, row.threads));
    }
    String caption =
        "With the same keys on one thread, as a multiple of %s's time:".formatted(DEFAULT.title());
    out.at(Place.FAMILY_BUILDS)
        .table(caption, FAMILIES)
        .words("family", Contender::title)
        .column("time of a build", f -> "%.1f".formatted(ratio(f, DEFAULT, TEN_MILLION).value()));
    var contest =
        new Contest("one thread, " + inWords(MILLION), PEERS, f -> lab.buildMillis(f, MILLION, 1));
    Contest.table(out.at(Place.BUILD_WINNERS), "builds", "faster", "time", List.of(contest));
  }

  private boolean isRun(Build build, int keys) {
    return lab.isFull()
        || keys == MILLION
        || build.filter == DEFAULT
        || build.filter == BINARY_FUSE
        || (keys == TEN_MILLION && build.threads == 1 && build.filter.isOurs());
  }

  private void targets() {
    for (int keys : SIZES) {
      String work = "`slide`, build of " + powerOfTen(keys) + " keys on ";
      double limit = keys == MILLION ? 1.6 : keys == TEN_MILLION ? 0.7 : 0.45;
      out.atMost(work + "one thread", limit, "× binary fuse", ratio(DEFAULT, BINARY_FUSE, keys));
      if (keys > MILLION) {
        Figure two = lab.buildMillis(DEFAULT, keys, 2).over(lab.buildMillis(DEFAULT, keys, 1));
        out.atMost(work + "two threads", 0.6, "× its own on one", two);
      }
      if (keys == TEN_MILLION) {
        Figure ribbon = ratio(RIBBON64, BINARY_FUSE, keys);
        out.atMost("`ribbon64`, build of 10^7 keys on one thread", 0.6, "× binary fuse", ribbon);
      }
    }
    for (Contender family : List.of(DEFAULT, LINE, GBF)) {
      String work = family.title() + ", build of 10^6 keys on two threads";
      out.under(work, 100, "ms", lab.buildMillis(family, MILLION, 2));
    }
  }

  private Figure ratio(Contender filter, Contender other, int keys) {
    return lab.buildMillis(filter, keys, 1).over(lab.buildMillis(other, keys, 1));
  }

  void memory() {
    int keys = lab.scaled(TEN_MILLION);
    Function<Contender, Long> peak =
        f -> lab.measured(f, BuildMemory.class, () -> BuildMemory.of(f, keys)).peakBytes();
    Function<Contender, Figure> perKey = f -> Figure.of((double) peak.apply(f) / keys);
    out.atMost("`slide`, peak of a build of 10^7 keys", 16, "bytes a key", perKey.apply(DEFAULT));
    out.table("The peak while building a filter of 10 million keys:", ALL)
        .words("filter", Contender::title)
        .column("MiB", f -> mebibytes(peak.apply(f)))
        .column("bytes a key", perKey);
  }

  void scale() throws IOException {
    long fit = Scale.keysThatFit() / MILLION * MILLION;
    if (fit < MOST_KEYS) {
      String note =
          "The disk was too small for %,d keys: it had room for %,d.".formatted(MOST_KEYS, fit);
      System.out.println(note);
      out.own.paragraph(() -> note);
    }
    record Row(long keys, Scale run) {}
    List<Row> rows =
        LongStream.of(HUNDRED_MILLION, BILLION, MOST_KEYS)
            .map(size -> lab.effort().scaled(Math.min(size, fit)))
            .distinct()
            .mapToObj(keys -> new Row(keys, lab.measured(keys, Scale.class, () -> Scale.of(keys))))
            .toList();
    out.table("Builds of `line` with 16-bit fingerprints:", rows)
        .words("keys", Row::keys)
        .column("file, MiB", row -> row.run.fileBytes() >> 20)
        .column("ns a key", row -> row.run.nanosPerKey())
        .column("peak anonymous memory, MiB", row -> mebibytes(row.run.peaks().anonymous()))
        .column(
            "peak temporary bytes a key", row -> (double) row.run.peaks().temporary() / row.keys)
        .column("keys not found", row -> row.run.missing())
        .column("stated rate, %", row -> 100 * row.run.stated())
        .column("measured rate, %", row -> Figure.of(row.run.measured()).times(100));
    String work = "build of %,d keys".formatted(rows.getLast().keys);
    Scale largest = rows.getLast().run;
    out.atMost(work, 1024, "MiB of anonymous memory", mebibytes(largest.peaks().anonymous()));
    out.atMost(work, 0, "keys not found", Figure.of((double) largest.missing()));
    if (fit >= BILLION) {
      Figure growth = Figure.of(rows.get(1).run.nanosPerKey() / rows.get(0).run.nanosPerKey());
      out.atMost("build time a key at 10^9 keys", 1.5, "× that at 10^8", growth);
    }
  }
}
