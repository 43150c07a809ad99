package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BUSY_JVM;
import static io.mayhap.bench.filters.Contender.LAZY;
import static io.mayhap.bench.filters.Contender.LINE;
import static io.mayhap.bench.filters.Contender.LINE_IN_BUSY_JVM;
import static io.mayhap.bench.filters.Contender.PRIVATE_COPY;
import static io.mayhap.bench.filters.Contender.RELOADING;
import static io.mayhap.bench.filters.Contender.SLIDE;
import static io.mayhap.bench.report.Lab.HUNDRED_MILLION;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Section.mebibytes;
import static io.mayhap.bench.report.Section.powerOfTen;
import static io.mayhap.bench.report.Trial.loop;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.bench.system.ColdStart;
import io.mayhap.bench.system.Sharing;
import io.mayhap.bench.system.Swaps;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The ways to open, share and replace a file. */
final class FileTables {
  /** At 32 bits, these keys make a file of just over 1 GiB. */
  private static final int GIBIBYTE_KEYS = 256_000_000;

  private static final int PAGE_BYTES = 4096;

  private FileTables() {}

  static void readers(Lab lab, Section out) throws IOException {
    Figure reloading = lab.ratio(loop(RELOADING, TEN_MILLION), loop(SLIDE, TEN_MILLION));
    out.atMost("`ReloadingFilter`, loop at 10^7 keys", 1.15, "× `FilterFile`", reloading);
    for (int keys : List.of(TEN_MILLION, MILLION)) {
      Trial busy = loop(BUSY_JVM, keys);
      Trial alone = loop(SLIDE, keys);
      String at = " at " + powerOfTen(keys) + " keys";
      out.atMost(busy.title() + ", loop" + at, 1.15, "× its own alone", lab.ratio(busy, alone));
      out.atMost(
          busy.title() + ", batch" + at,
          1.15,
          "× its own alone",
          lab.ratio(busy.batch(), alone.batch()));
    }
    out.table(
        "Nanoseconds a query:", "reader", "loop, 10^6 keys", "loop, 10^7 keys", "batch, 10^7 keys");
    for (Contender reader :
        List.of(SLIDE, BUSY_JVM, PRIVATE_COPY, LAZY, RELOADING, LINE, LINE_IN_BUSY_JVM)) {
      Trial large = loop(reader, TEN_MILLION);
      out.row(
          reader.title(),
          lab.nanos(loop(reader, MILLION)),
          lab.nanos(large),
          lab.nanos(large.batch()));
    }
    long bytes = Files.size(Mayhap.DEFAULT.file(KeyType.U64, lab.effort().scaled(HUNDRED_MILLION)));
    Figure speed = Figure.of((double) bytes).over(lab.openNanos(HUNDRED_MILLION));
    out.atLeast("`open` of 10^8 keys from the page cache", 2, "GB/s", speed);
    out.paragraph(
        "`open` verifies a file of 100 million keys, from the page cache, at %s GB a second."
            .formatted(speed));
  }

  static void processes(Lab lab, Section out) throws IOException {
    Path file = Mayhap.DEFAULT.file(KeyType.U64, lab.effort().scaled(HUNDRED_MILLION));
    out.table(
        "With one file of 100 million keys; the last three columns are the mapping's memory in MiB:",
        "process",
        "ns a query",
        "resident",
        "its share",
        "private copy");
    long copied = 0;
    for (int count : List.of(1, 2)) {
      var sharing =
          lab.measured(String.valueOf(count), Sharing.class, () -> Sharing.of(file, count));
      for (Sharing.Sharer process : sharing.processes()) {
        copied += process.anonymous();
        out.row(
            count == 1 ? "alone" : "one of two",
            Figure.of(process.nanos()),
            mebibytes(process.resident()),
            mebibytes(process.share()),
            mebibytes(process.anonymous()));
      }
    }
    out.atMost("two processes on one file", 0, "MiB of private copy", mebibytes(copied));
  }

  static void cold(Lab lab, Section out) throws IOException {
    Path file = new Mayhap(Family.LINE, 32).file(KeyType.U64, lab.effort().scaled(GIBIBYTE_KEYS));
    out.table(
        "With a `line` file of %,d MiB at 32 bits, asked about keys that it holds:"
            .formatted(Files.size(file) >> 20),
        "reader",
        "ms to the first answer",
        "MiB read for it",
        "4 KiB pages read for each later query");
    for (String reader : List.of("openLazily", "open")) {
      boolean lazily = reader.equals("openLazily");
      var start = lab.measured(reader, ColdStart.class, () -> ColdStart.of(file, lazily));
      out.row(
          "`" + reader + "`",
          Figure.of(start.firstMillis()),
          mebibytes(start.firstBytes()),
          Figure.of(start.laterBytesPerQuery() / PAGE_BYTES));
      if (lazily) {
        out.under(
            "one lazy look-up in a cold 1 GiB file", 1, "MiB read", mebibytes(start.firstBytes()));
      }
    }
  }

  static void swaps(Lab lab, Section out) throws IOException {
    int keys = lab.effort().scaled(TEN_MILLION);
    var run =
        lab.measured("swaps", Swaps.Result.class, () -> Swaps.of(keys, lab.effort().scaled(1000)));
    out.table(
        "With files of about 10 million keys; the last three columns are a query's time in µs:",
        "swaps",
        "queries",
        "wrong answers",
        "errors",
        "leaked mappings",
        "median",
        "99.99th percentile",
        "longest");
    out.row(
        "%,d".formatted(run.swaps()),
        "%,d".formatted(run.queries()),
        run.wrong(),
        run.errors(),
        run.leaked(),
        Figure.of(run.latency().median() / 1000),
        Figure.of(run.latency().p9999() / 1000),
        Figure.of(run.latency().max() / 1000));
    Figure faults = Figure.of((double) (run.wrong() + run.errors() + run.leaked()));
    out.atMost("1,000 swaps under four threads", 0, "wrong answers, errors and leaks", faults);
  }
}
