package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BUSY_JVM;
import static io.mayhap.bench.filters.Contender.LAZY;
import static io.mayhap.bench.filters.Contender.LINE;
import static io.mayhap.bench.filters.Contender.LINE_IN_BUSY_JVM;
import static io.mayhap.bench.filters.Contender.PRIVATE_COPY;
import static io.mayhap.bench.filters.Contender.RELOADING;
import static io.mayhap.bench.filters.Contender.SLIDE;
import static io.mayhap.bench.report.Figure.mebibytes;
import static io.mayhap.bench.report.Lab.HUNDRED_MILLION;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Section.powerOfTen;
import static io.mayhap.bench.report.Trial.loop;

import io.mayhap.bench.filters.Changes;
import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.bench.report.Figure.Pair;
import io.mayhap.bench.system.ColdStart;
import io.mayhap.bench.system.Patch;
import io.mayhap.bench.system.Sharing;
import io.mayhap.bench.system.Swaps;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The ways to open, share, replace and update a file. */
record FileGroups(Lab lab, Section out) {
  /** At 32 bits, these keys make a file of just over 1 GiB. */
  private static final int GIBIBYTE_KEYS = 256_000_000;

  private static final int PAGE_BYTES = 4096;

  void readers() throws IOException {
    Trial large = loop(SLIDE, TEN_MILLION);
    Trial small = loop(SLIDE, MILLION);
    reader(RELOADING, 1.15, List.of(large));
    reader(LAZY, 1.2, List.of(large, large.batch()));
    reader(BUSY_JVM, 1.15, List.of(large, large.batch(), large.chain(), small, small.batch()));
    var readers = List.of(SLIDE, BUSY_JVM, PRIVATE_COPY, LAZY, RELOADING, LINE, LINE_IN_BUSY_JVM);
    out.table("Nanoseconds a query:", readers)
        .words("reader", Contender::title)
        .column("loop, 10^6 keys", f -> lab.nanos(loop(f, MILLION)))
        .column("loop, 10^7 keys", f -> lab.nanos(loop(f, TEN_MILLION)))
        .column("batch, 10^7 keys", f -> lab.nanos(loop(f, TEN_MILLION).batch()));
    long bytes = Files.size(Mayhap.DEFAULT.file(KeyType.U64, lab.scaled(HUNDRED_MILLION)));
    Figure speed =
        Figure.of((double) bytes)
            .over(lab.nanos(Trial.of("Opening.open").with("keys", HUNDRED_MILLION)));
    out.atLeast("`open` of 10^8 keys from the page cache", 2, "GB/s", speed);
    out.own.paragraph(
        () ->
            "`open` verifies a file of 100 million keys, from the page cache, at "
                + speed
                + " GB a second.");
  }

  private void reader(Contender reader, double limit, List<Trial> ordinary) {
    for (Trial trial : ordinary) {
      String way = trial.benchmark().replace("Queries.", "");
      String work = "%s, %s at %s keys".formatted(reader.title(), way, powerOfTen(trial.keys()));
      out.atMost(work, limit, "× a plain `open`", lab.ratio(trial.with("filter", reader), trial));
    }
  }

  void processes() throws IOException {
    Path file = Mayhap.DEFAULT.file(KeyType.U64, lab.scaled(HUNDRED_MILLION));
    record Row(int count, Sharing.Sharer process) {}
    List<Row> rows = new ArrayList<>();
    for (int count : List.of(1, 2)) {
      var sharing = lab.measured(count, Sharing.class, () -> Sharing.of(file, count));
      sharing.processes().forEach(process -> rows.add(new Row(count, process)));
    }
    out.table(
            "With one file of 100 million keys; the last three columns are the mapping's memory in MiB:",
            rows)
        .words("process", row -> row.count == 1 ? "alone" : "one of two")
        .column("ns a query", row -> row.process.nanos())
        .column("resident", row -> mebibytes(row.process.resident()))
        .column("its share", row -> mebibytes(row.process.share()))
        .column("private copy", row -> mebibytes(row.process.anonymous()));
    long copied = rows.stream().mapToLong(row -> row.process.anonymous()).sum();
    out.atMost("two processes on one file", 0, "MiB of private copy", mebibytes(copied));
  }

  void cold() throws IOException {
    Path file = new Mayhap(Family.LINE, 32).file(KeyType.U64, lab.scaled(GIBIBYTE_KEYS));
    Function<Boolean, ColdStart> start =
        lazily -> lab.measured(lazily, ColdStart.class, () -> ColdStart.of(file, lazily));
    out.under(
        "one lazy look-up in a cold 1 GiB file",
        1,
        "MiB read",
        mebibytes(start.apply(true).firstBytes()));
    String caption =
        "With a `line` file of %,d MiB at 32 bits, asked about keys that it holds:"
            .formatted(Files.size(file) >> 20);
    out.table(caption, List.of(true, false))
        .words("reader", lazily -> lazily ? "`openLazily`" : "`open`")
        .column("ms to the first answer", start.andThen(ColdStart::firstMillis))
        .column("MiB read for it", start.andThen(run -> mebibytes(run.firstBytes())))
        .column(
            "4 KiB pages read for each later query",
            start.andThen(run -> run.laterBytesPerQuery() / PAGE_BYTES));
  }

  void swaps() {
    var all =
        lab.measured(
            "swaps", Swaps.Result.class, () -> Swaps.of(lab.scaled(TEN_MILLION), lab.scaled(1000)));
    Figure faults = Figure.of((double) (all.wrong() + all.errors() + all.leaked()));
    out.atMost("1,000 swaps under four threads", 0, "wrong answers, errors and leaks", faults);
    out.table(
            "With files of about 10 million keys; the last three columns are a query's time in µs:",
            List.of(all))
        .words("swaps", Swaps.Result::swaps)
        .column("queries", Swaps.Result::queries)
        .column("wrong answers", Swaps.Result::wrong)
        .column("errors", Swaps.Result::errors)
        .column("leaked mappings", Swaps.Result::leaked)
        .column("median", run -> run.latency().median() / 1000)
        .column("99.99th percentile", run -> run.latency().p9999() / 1000)
        .column("longest", run -> run.latency().max() / 1000);
  }

  void updates() throws IOException {
    List<KeyType> keyTypes = List.of(KeyType.U64, KeyType.TEXT);
    for (KeyType keyType : keyTypes) {
      // So that no fork that is timed has built a file.
      Changes.onePercent(keyType, lab.scaled(TEN_MILLION)).updated();
    }
    var loop = updatedQuery("loop of `long` keys", "loop");
    var batch = updatedQuery("batch of `long` keys", "batch");
    var strings = updatedQuery("loop of strings", "strings");
    for (Pair query : List.of(loop, strings)) {
      out.atMost(
          "1% added and 1% removed, " + query.title(),
          1.5,
          "× the same file before",
          query.ratio());
    }
    out.table(
            "Nanoseconds a query, before and after an update that adds 1% of 10 million keys and removes 1%:",
            List.of(loop, batch, strings))
        .words("query", Pair::title)
        .column("before", Pair::other)
        .column("after", Pair::measured)
        .column("ratio", Pair::ratio);

    Trial trial = Trial.of("Updates.update").with("keys", TEN_MILLION);
    var update =
        new Pair(
            "10^7 of `u64`",
            lab.millis(trial, 10, 20),
            lab.millis(trial.by("Updates.build"), 5, 10));
    out.atLeast(
        "an update of 1,000 keys",
        3,
        "× as fast as a build",
        update.other().over(update.measured()));
    out.table("Milliseconds to publish a change of 1,000 keys:", List.of(update))
        .words("keys", Pair::title)
        .column("build", Pair::other)
        .column("update", Pair::measured)
        .column("ratio", Pair::ratio);

    for (KeyType type : keyTypes) {
      String work = "the patch for 1,000 %s keys".formatted(type);
      out.under(work, 0.5, "% of the file", Figure.of(patch(type, true).percent()));
    }
    out.table("The patch that `zstd --patch-from` makes for that change:", keyTypes)
        .words("key type", type -> "`" + type + "`")
        .column("after an update, bytes", type -> patch(type, true).bytes())
        .column("% of the file", type -> patch(type, true).percent())
        .column("after a new build, bytes", type -> patch(type, false).bytes())
        .column("% of the file", type -> patch(type, false).percent());
  }

  private Pair updatedQuery(String title, String method) {
    Trial trial = Trial.of("UpdatedQueries." + method).with("keys", TEN_MILLION);
    return new Pair(
        title, lab.nanos(trial.with("updated", true)), lab.nanos(trial.with("updated", false)));
  }

  private Patch patch(KeyType keyType, boolean isUpdate) {
    Changes changes = Changes.thousand(keyType, lab.scaled(TEN_MILLION));
    return lab.measured(
        (isUpdate ? "updated-" : "rebuilt-") + keyType,
        Patch.class,
        () -> Patch.between(changes.before(), isUpdate ? changes.updated() : changes.rebuilt()));
  }
}
