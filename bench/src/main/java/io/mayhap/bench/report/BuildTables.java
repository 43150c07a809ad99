package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BINARY_FUSE;
import static io.mayhap.bench.filters.Contender.GBF;
import static io.mayhap.bench.filters.Contender.LINE;
import static io.mayhap.bench.filters.Contender.RIBBON64;
import static io.mayhap.bench.report.Lab.HUNDRED_MILLION;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Lineup.DEFAULT;
import static io.mayhap.bench.report.Section.NOT_RUN;
import static io.mayhap.bench.report.Section.mebibytes;
import static io.mayhap.bench.report.Section.percent;
import static io.mayhap.bench.report.Section.powerOfTen;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.bench.system.BuildMemory;
import io.mayhap.bench.system.Scale;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** The time and memory of builds. */
final class BuildTables {
  private static final long BILLION = 1_000_000_000;
  private static final long MOST_KEYS = 2_200_000_000L;

  private BuildTables() {}

  static void builds(Lab lab, Section out) throws IOException {
    targets(lab, out);
    List<Charts.Bar> bars = new ArrayList<>();
    out.table(
        "Milliseconds for one build:", "filter", "threads", "10^6 keys", "10^7 keys", "10^8 keys");
    for (Contender filter : Lineup.ALL) {
      for (int threads = 1; threads <= (filter.adapter() instanceof Mayhap ? 2 : 1); threads++) {
        boolean middle = lab.isFull() || filter == DEFAULT || (threads == 1 && isFast(filter));
        boolean large = lab.isFull() || filter == DEFAULT || filter == BINARY_FUSE;
        Figure small = lab.buildMillis(filter, MILLION, threads);
        out.row(
            filter.title(),
            threads,
            small,
            middle ? lab.buildMillis(filter, TEN_MILLION, threads) : NOT_RUN,
            large ? lab.buildMillis(filter, HUNDRED_MILLION, threads) : NOT_RUN);
        bars.add(
            new Charts.Bar(filter, filter.title() + (threads == 2 ? ", two threads" : ""), small));
      }
    }
    String title = "Milliseconds to build a filter of a million keys";
    out.chart(out.own(), "build-time.svg", title, Charts.bars(title, bars));
    BuildSummaries.write(lab, out);
  }

  private static boolean isFast(Contender filter) {
    return Lineup.FAMILIES.contains(filter) || filter == BINARY_FUSE;
  }

  static void memory(Lab lab, Section out) throws IOException {
    int keys = lab.effort().scaled(TEN_MILLION);
    out.table(
        "The peak while building a filter of 10 million keys:", "filter", "MiB", "bytes a key");
    for (Contender filter : Lineup.ALL) {
      long bytes =
          lab.measured(filter.name(), BuildMemory.class, () -> BuildMemory.of(filter, keys))
              .peakBytes();
      out.row(filter.title(), mebibytes(bytes), Figure.of((double) bytes / keys));
    }
  }

  static void scale(Lab lab, Section out) throws IOException {
    long fit = Scale.keysThatFit() / MILLION * MILLION;
    if (fit < MOST_KEYS) {
      String note =
          "The disk was too small for %,d keys: it had room for %,d.".formatted(MOST_KEYS, fit);
      System.out.println(note);
      out.paragraph(note);
    }
    long[] sizes =
        LongStream.of(HUNDRED_MILLION, BILLION, MOST_KEYS)
            .map(n -> Math.min(n, fit))
            .distinct()
            .toArray();
    out.table(
        "Builds of `line` with 16-bit fingerprints:",
        "keys",
        "file, MiB",
        "ns a key",
        "peak anonymous memory, MiB",
        "peak temporary bytes a key",
        "keys not found",
        "stated rate, %",
        "measured rate, %");
    List<Scale> results = new ArrayList<>();
    for (long size : sizes) {
      long keys = lab.effort().scaled(size);
      var result = lab.measured(String.valueOf(keys), Scale.class, () -> Scale.of(keys));
      results.add(result);
      out.row(
          "%,d".formatted(keys),
          "%,d".formatted(result.fileBytes() >> 20),
          Figure.of(result.nanosPerKey()),
          mebibytes(result.peaks().anonymous()),
          Figure.of((double) result.peaks().temporary() / keys),
          result.missing(),
          Figure.of(100 * result.stated()),
          percent(result.measured()));
    }
    String largest = "build of %,d keys".formatted(sizes[sizes.length - 1]);
    out.atMost(
        largest, 1024, "MiB of anonymous memory", mebibytes(results.getLast().peaks().anonymous()));
    out.atMost(largest, 0, "keys not found", Figure.of((double) results.getLast().missing()));
    if (fit >= BILLION) {
      Figure growth = Figure.of(results.get(1).nanosPerKey() / results.get(0).nanosPerKey());
      out.atMost("build time a key at 10^9 keys", 1.5, "× that at 10^8", growth);
    }
  }

  private static void targets(Lab lab, Section out) throws IOException {
    for (int keys : List.of(TEN_MILLION, HUNDRED_MILLION)) {
      String work = "`slide`, build of " + powerOfTen(keys) + " keys on ";
      Figure fuse = lab.buildMillis(BINARY_FUSE, keys, 1);
      Figure one = lab.buildMillis(DEFAULT, keys, 1);
      out.atMost(
          work + "one thread", keys == TEN_MILLION ? 0.8 : 0.5, "× binary fuse", one.over(fuse));
      Figure two = lab.buildMillis(DEFAULT, keys, 2);
      out.atMost(work + "two threads", 0.6, "× its own on one", two.over(one));
      if (keys == TEN_MILLION) {
        Figure ribbon = lab.buildMillis(RIBBON64, keys, 1).over(fuse);
        out.atMost("`ribbon64`, build of 10^7 keys on one thread", 0.6, "× binary fuse", ribbon);
      }
    }
    for (Contender family : List.of(DEFAULT, LINE, GBF)) {
      String work = family.title() + ", build of 10^6 keys on two threads";
      out.under(work, 100, "ms", lab.buildMillis(family, MILLION, 2));
    }
  }
}
