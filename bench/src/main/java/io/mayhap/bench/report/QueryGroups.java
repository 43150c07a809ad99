package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BINARY_FUSE;
import static io.mayhap.bench.filters.Contender.BINARY_FUSE_16;
import static io.mayhap.bench.filters.Contender.BINARY_FUSE_32;
import static io.mayhap.bench.filters.Contender.DATASKETCHES;
import static io.mayhap.bench.filters.Contender.GBF;
import static io.mayhap.bench.filters.Contender.GUAVA;
import static io.mayhap.bench.filters.Contender.LINE;
import static io.mayhap.bench.filters.Contender.LINE_16;
import static io.mayhap.bench.filters.Contender.LINE_32;
import static io.mayhap.bench.filters.Contender.LINE_7;
import static io.mayhap.bench.filters.Contender.PLAIN_BLOOM;
import static io.mayhap.bench.filters.Contender.PRIVATE_COPY;
import static io.mayhap.bench.filters.Contender.RANDOM_FUSE_TABLE;
import static io.mayhap.bench.filters.Contender.RIBBON128;
import static io.mayhap.bench.filters.Contender.RIBBON64;
import static io.mayhap.bench.filters.Contender.SLIDE;
import static io.mayhap.bench.filters.Contender.SLIDE_10;
import static io.mayhap.bench.filters.Contender.SLIDE_16;
import static io.mayhap.bench.filters.Contender.SLIDE_32;
import static io.mayhap.bench.filters.Contender.SLIDE_7;
import static io.mayhap.bench.filters.Contender.SMALL_BLOCKED_BLOOM;
import static io.mayhap.bench.report.Contest.ALL;
import static io.mayhap.bench.report.Contest.PEERS;
import static io.mayhap.bench.report.Lab.BILLION;
import static io.mayhap.bench.report.Lab.HUNDRED_MILLION;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.SIZES;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Lab.unchecked;
import static io.mayhap.bench.report.Section.inWords;
import static io.mayhap.bench.report.Section.powerOfTen;
import static io.mayhap.bench.report.Trial.Setting.JAVA_21;
import static io.mayhap.bench.report.Trial.Setting.VECTOR_API;
import static io.mayhap.bench.report.Trial.loop;
import static io.mayhap.bench.report.Trial.loops;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.report.Section.Place;
import io.mayhap.bench.system.Java21;
import io.mayhap.bench.system.RibbonRate;
import io.mayhap.bench.system.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** How the size, the width, the keys and the Java change a query. */
record QueryGroups(Lab lab, Section out) {
  private static final int KEYS_IN_CACHE = 100_000;

  /**
   * The most that {@code slide} may take at a size, as a multiple of binary fuse. The limits of a
   * batch and a chain are what release 0.2.0 took.
   */
  private record Limits(int keys, double mapped, double copied, double batch, double chain) {}

  private static final List<Limits> LIMITS =
      List.of(
          new Limits(MILLION, 1.15, 1.05, 1.17, 0.929),
          new Limits(TEN_MILLION, 1, 0.8, 0.538, 0.856),
          new Limits(HUNDRED_MILLION, 1.1, 0.95, 0.732, 1.06),
          new Limits(BILLION, 1, 0.9, 0.652, 0.917));

  void fuse() {
    record Row(int keys, Figure mapped, Figure copied, Figure batch, Figure chain) {}
    List<Row> rows = new ArrayList<>();
    for (Limits most : LIMITS.subList(0, lab.isFull() ? 4 : 3)) {
      Trial slide = loop(SLIDE, most.keys);
      Trial fuse = loop(most.keys == BILLION ? RANDOM_FUSE_TABLE : BINARY_FUSE, most.keys);
      var row =
          new Row(
              most.keys,
              lab.ratio(slide, fuse),
              lab.ratio(loop(PRIVATE_COPY, most.keys), fuse),
              lab.ratio(slide.batch(), fuse),
              lab.ratio(slide.chain(), fuse.chain()));
      rows.add(row);
      String at = " at " + powerOfTen(most.keys) + " keys";
      out.atMost("`slide`, loop on a mapping" + at, most.mapped, "× binary fuse", row.mapped);
      out.atMost("`slide`, loop on a private copy" + at, most.copied, "× binary fuse", row.copied);
      out.atMost("`slide`, batch" + at, most.batch, "× binary fuse's loop", row.batch);
      out.atMost("`slide`, chain" + at, most.chain, "× binary fuse", row.chain);
    }
    Trial small = loop(SLIDE, MILLION);
    out.atMost("`slide`, batch at 10^6 keys", 1, "× its own loop", lab.ratio(small.batch(), small));
    out.table(
            "The time of `slide` as a multiple of binary fuse's. A batch is set against binary fuse's loop:",
            rows)
        .words("keys", row -> powerOfTen(row.keys))
        .column("loop on a mapping", Row::mapped)
        .column("loop on a private copy", Row::copied)
        .column("batch", Row::batch)
        .column("chain", Row::chain);
  }

  /** These sets are tiny already, so even a smoke run takes them as they are. */
  void small() {
    var table = out.table("The size in bits a key:", ALL).words("filter", Contender::title);
    List<Contest> contests = new ArrayList<>();
    for (int keys : List.of(100, 1_000, 10_000, 100_000)) {
      Function<Contender, Figure> bits =
          f ->
              Figure.of(
                  lab.measured(f + "-" + keys, Space.class, () -> Space.of(f, keys)).bitsPerKey());
      table.column(inWords(keys), bits);
      contests.add(new Contest(inWords(keys), PEERS, bits));
    }
    Contest.table(out.at(Place.SMALL_WINNERS), "set", "smaller", "size", contests);
  }

  void presence() {
    List<Trial> rows =
        lab.isFull()
            ? loops(List.of(SLIDE, LINE, GBF, RIBBON64, RIBBON128, BINARY_FUSE, GUAVA), SIZES)
            : loops(List.of(SLIDE, BINARY_FUSE), List.of(TEN_MILLION));
    out.table(
            "Nanoseconds a query in a loop, by the share of queried keys that are in the set:",
            rows)
        .words("filter", Trial::title)
        .column("keys", t -> powerOfTen(t.keys()))
        .column("100%", t -> lab.nanos(t.with("present", 100)))
        .column("50%", lab::nanos)
        .column("5%", t -> lab.nanos(t.with("present", 5)));
  }

  void bits() {
    width(SLIDE_7, 1.4, SLIDE);
    width(SLIDE_10, 1.4, SLIDE);
    width(SLIDE_16, 1.05, BINARY_FUSE_16);
    width(SLIDE_32, 1.25, BINARY_FUSE_32);
    var filters =
        List.of(
            SLIDE_7,
            LINE_7,
            SLIDE,
            SLIDE_10,
            SLIDE_16,
            BINARY_FUSE_16,
            LINE_16,
            SLIDE_32,
            BINARY_FUSE_32,
            LINE_32);
    out.table(
            "With 10 million keys; the last three columns are nanoseconds a query, by the share of queried keys that are in the set:",
            loops(filters, List.of(TEN_MILLION)))
        .words("filter", Trial::title)
        .column("bits a key", t -> lab.space(t.filter(), TEN_MILLION).bitsPerKey())
        .column("loop, 5%", t -> lab.nanos(t.with("present", 5)))
        .column("loop, 50%", lab::nanos)
        .column("batch, 50%", t -> t.filter().isOurs(), t -> lab.nanos(t.batch()));
  }

  private void width(Contender ours, double limit, Contender rival) {
    Figure ratio = lab.ratio(loop(ours, TEN_MILLION), loop(rival, TEN_MILLION));
    out.atMost(ours.title() + ", loop at 10^7 keys", limit, "× " + rival.title(), ratio);
  }

  void strings() {
    Trial slide = loop(SLIDE, KEYS_IN_CACHE).by("Strings.loop");
    Figure ratio = lab.ratio(slide, slide.with("filter", BINARY_FUSE));
    out.atMost("`slide`, 20-character strings, 10^5 keys", 1.1, "× binary fuse with XXH3", ratio);
    var rows =
        loops(
            List.of(SLIDE, BINARY_FUSE, DATASKETCHES, GUAVA), List.of(KEYS_IN_CACHE, TEN_MILLION));
    out.table("Nanoseconds a query, with keys of 20 characters:", rows)
        .words("filter", Trial::title)
        .column("keys", t -> powerOfTen(t.keys()))
        .column("loop", t -> lab.nanos(t.by("Strings.loop")))
        .column("batch", t -> t.filter().isOurs(), t -> lab.nanos(t.by("Strings.batch")));
  }

  void gbf() {
    Figure ratio = lab.ratio(loop(GBF, MILLION).batch(), loop(PLAIN_BLOOM, MILLION));
    String work = "`gbf`, which has no vector kernel, batch at 10^6 keys";
    out.atMost(work, 1, "× plain Bloom at equal memory", ratio);
    Predicate<Trial> branches = t -> lab.isFull() || t.filter() == PLAIN_BLOOM || t.filter() == GBF;
    out.table(
            "With 1 million keys; a build is in milliseconds on up to two threads, and the last three columns are nanoseconds a query, by the share of queried keys that are in the set:",
            loops(List.of(GBF, SLIDE, SMALL_BLOCKED_BLOOM, PLAIN_BLOOM), List.of(MILLION)))
        .words("filter", Trial::title)
        .column("bits a key", t -> lab.space(t.filter(), MILLION).bitsPerKey())
        .column("rate, %", t -> lab.ratePercent(t.filter(), MILLION))
        .column("build", t -> lab.buildMillis(t.filter(), MILLION, 2))
        .column("100%", branches, t -> lab.nanos(t.with("present", 100)))
        .column("50%", lab::nanos)
        .column("5%", branches, t -> lab.nanos(t.with("present", 5)));
  }

  void allocation() {
    record Row(String key, Trial trial) {}
    Trial slide = loop(SLIDE, MILLION);
    List<Row> rows =
        List.of(
            new Row("`long`", slide),
            new Row("`byte[]`", slide.by("Allocation.array")),
            new Row("`MemorySegment`", slide.by("Allocation.segment")),
            new Row("Agrona's `DirectBuffer`", slide.by("BufferAllocation.agrona")),
            new Row("Chronicle's `BytesStore`", slide.by("BufferAllocation.chronicle")),
            new Row(
                "`long`, of `ribbon64` with the Vector API",
                loop(RIBBON64, MILLION).with(VECTOR_API)));
    for (Row row : rows) {
      out.under(
          "no allocation in a query by " + row.key,
          0.1,
          "bytes a query",
          lab.allocatedBytes(row.trial));
    }
    out.table("The bytes allocated for each query, which include a few of JMH's own:", rows)
        .words("key", Row::key)
        .column("bytes", row -> lab.allocatedBytes(row.trial));
  }

  void ribbon() {
    record Row(int keys, int bits, int sets, RibbonRate rate) {}
    List<Row> rows = new ArrayList<>();
    for (int keys : List.of(100, 10_000, MILLION)) {
      int sets =
          Math.max(1, lab.scaled(Math.min(400, 4 * MILLION / keys) * (lab.isFull() ? 10 : 1)));
      for (int bits : lab.isFull() ? List.of(1, 3, 5, 7, 10, 13, 16) : List.of(3, 7, 10)) {
        long probes = lab.scaled(Math.max(4 * MILLION, 4_000 << bits));
        var rate =
            lab.measured(
                keys + "-" + bits, RibbonRate.class, () -> RibbonRate.of(keys, bits, sets, probes));
        rows.add(new Row(keys, bits, sets, rate));
      }
    }
    out.table("The rate of `ribbon64` with fingerprints of r bits, as a multiple of 2^-r:", rows)
        .words("keys", row -> powerOfTen(row.keys))
        .column("r", Row::bits)
        .column("sets", Row::sets)
        .column("least stated", row -> Math.scalb(row.rate.leastStated(), row.bits))
        .column("most stated", row -> Math.scalb(row.rate.mostStated(), row.bits))
        .column("mean stated", row -> Math.scalb(row.rate.meanStated(), row.bits))
        .column("measured", row -> Figure.of(row.rate.measured()).times(1 << row.bits));
  }

  void java21() {
    int current = Runtime.version().feature();
    List<Trial> rows = loops(List.of(SLIDE), SIZES.subList(0, lab.isFull() ? 3 : 2));
    for (Trial loop : rows) {
      String work = "`slide`'s loop on Java 21, %s keys".formatted(powerOfTen(loop.keys()));
      out.atMost(work, 1.5, "× its own on " + current, lab.ratio(loop.with(JAVA_21), loop));
    }
    String java21 = unchecked(() -> Java21.find().title());
    out.table("Nanoseconds a query of `slide`, where Java 21 is %s:".formatted(java21), rows)
        .words("keys", t -> powerOfTen(t.keys()))
        .column("loop on " + current, lab::nanos)
        .column("loop on 21", t -> lab.nanos(t.with(JAVA_21)))
        .column("batch on " + current, t -> lab.nanos(t.batch()))
        .column("batch on 21", t -> lab.nanos(t.batch().with(JAVA_21)));
  }
}
