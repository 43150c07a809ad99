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
import static io.mayhap.bench.filters.Contender.RIBBON128;
import static io.mayhap.bench.filters.Contender.RIBBON64;
import static io.mayhap.bench.filters.Contender.SLIDE;
import static io.mayhap.bench.filters.Contender.SLIDE_16;
import static io.mayhap.bench.filters.Contender.SLIDE_32;
import static io.mayhap.bench.filters.Contender.SLIDE_7;
import static io.mayhap.bench.report.Lab.HUNDRED_MILLION;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Section.NOT_RUN;
import static io.mayhap.bench.report.Section.powerOfTen;
import static io.mayhap.bench.report.Trial.loop;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.bench.system.RibbonRate;
import java.io.IOException;
import java.util.List;

/** How the queries' keys and the fingerprint's width change the figures. */
final class WorkloadTables {
  private static final int KEYS_IN_CACHE = 100_000;

  private WorkloadTables() {}

  static void presence(Lab lab, Section out) throws IOException {
    out.table(
        "Nanoseconds a query in a loop, by the share of queried keys that are in the set:",
        "filter",
        "keys",
        "100%",
        "50%",
        "5%");
    var filters =
        lab.isFull()
            ? List.of(SLIDE, LINE, GBF, RIBBON64, RIBBON128, BINARY_FUSE, GUAVA)
            : List.of(SLIDE, BINARY_FUSE);
    for (int keys : sizes(lab, List.of(TEN_MILLION))) {
      for (Contender filter : filters) {
        Trial half = loop(filter, keys);
        out.row(
            filter.title(),
            powerOfTen(keys),
            lab.nanos(half.withPresent(100)),
            lab.nanos(half),
            lab.nanos(half.withPresent(5)));
      }
    }
  }

  static void bits(Lab lab, Section out) throws IOException {
    out.table(
        "With 10 million keys; the last three columns are nanoseconds a query, by the share of queried keys that are in the set:",
        "filter",
        "bits a key",
        "loop, 5%",
        "loop, 50%",
        "batch, 50%");
    for (Contender filter :
        List.of(
            SLIDE_7,
            LINE_7,
            SLIDE,
            SLIDE_16,
            BINARY_FUSE_16,
            LINE_16,
            SLIDE_32,
            BINARY_FUSE_32,
            LINE_32)) {
      Trial half = loop(filter, TEN_MILLION);
      out.row(
          filter.title(),
          Figure.of(lab.space(filter, TEN_MILLION).bitsPerKey()),
          lab.nanos(half.withPresent(5)),
          lab.nanos(half),
          filter.adapter() instanceof Mayhap ? lab.nanos(half.batch()) : NOT_RUN);
    }
    out.atMost(
        SLIDE_7.title(),
        1.5,
        "× its own at 8 bits",
        lab.ratio(loop(SLIDE_7, TEN_MILLION), loop(SLIDE, TEN_MILLION)));
    wideTargets(lab, out, loop(SLIDE_16, TEN_MILLION), loop(BINARY_FUSE_16, TEN_MILLION));
    wideTargets(lab, out, loop(SLIDE_32, TEN_MILLION), loop(BINARY_FUSE_32, TEN_MILLION));
  }

  private static void wideTargets(Lab lab, Section out, Trial ours, Trial fuse) throws IOException {
    String unit = "× binary fuse of that width";
    out.atMost(
        ours.title() + ", 5% present",
        0.7,
        unit,
        lab.ratio(ours.withPresent(5), fuse.withPresent(5)));
    out.atMost(ours.title() + ", 50% present", 1, unit, lab.ratio(ours, fuse));
  }

  static void strings(Lab lab, Section out) throws IOException {
    Figure ratio =
        lab.ratio(stringLoop(SLIDE, KEYS_IN_CACHE), stringLoop(BINARY_FUSE, KEYS_IN_CACHE));
    out.atMost("`slide`, 20-character strings, 10^5 keys", 1, "× binary fuse with XXH3", ratio);
    out.table(
        "Nanoseconds a query, with keys of 20 characters:", "filter", "keys", "loop", "batch");
    for (int keys : List.of(KEYS_IN_CACHE, TEN_MILLION)) {
      for (Contender filter : List.of(SLIDE, BINARY_FUSE, DATASKETCHES, GUAVA)) {
        Trial trial = stringLoop(filter, keys);
        out.row(
            filter.title(),
            powerOfTen(keys),
            lab.nanos(trial),
            filter == SLIDE ? lab.nanos(trial.by("Strings.batch")) : NOT_RUN);
      }
    }
  }

  static void allocation(Lab lab, Section out) throws IOException {
    out.table(
        "The bytes allocated for each query, which include a few of JMH's own:", "key", "bytes");
    Trial slide = loop(SLIDE, MILLION);
    allocationRow(lab, out, "`long`", slide);
    allocationRow(lab, out, "`byte[]`", slide.by("Allocation.array"));
    allocationRow(lab, out, "`MemorySegment`", slide.by("Allocation.segment"));
    allocationRow(lab, out, "Agrona's `DirectBuffer`", slide.by("BufferAllocation.agrona"));
    allocationRow(lab, out, "Chronicle's `BytesStore`", slide.by("BufferAllocation.chronicle"));
    allocationRow(
        lab,
        out,
        "`long`, of `ribbon64` with the Vector API",
        loop(RIBBON64, MILLION).withVectorApi());
  }

  static void ribbon(Lab lab, Section out) throws IOException {
    out.table(
        "The rate of `ribbon64` with fingerprints of r bits, as a multiple of 2^-r:",
        "keys",
        "r",
        "sets",
        "least stated",
        "most stated",
        "mean stated",
        "measured");
    for (int keys : List.of(100, 10_000, MILLION)) {
      int wanted = Math.min(400, 4 * MILLION / keys) * (lab.isFull() ? 10 : 1);
      int sets = Math.max(1, lab.effort().scaled(wanted));
      for (int bits : lab.isFull() ? List.of(1, 3, 5, 7, 10, 13, 16) : List.of(3, 7, 10)) {
        long probes = lab.effort().scaled(Math.max(4L * MILLION, 4_000L << bits));
        var rate =
            lab.measured(
                keys + "-" + bits, RibbonRate.class, () -> RibbonRate.of(keys, bits, sets, probes));
        double scale = Math.scalb(1.0, bits);
        out.row(
            powerOfTen(keys),
            bits,
            sets,
            Figure.of(rate.leastStated() * scale),
            Figure.of(rate.mostStated() * scale),
            Figure.of(rate.meanStated() * scale),
            new Figure(rate.measured().value(), rate.measured().error()).times(scale));
      }
    }
  }

  private static void allocationRow(Lab lab, Section out, String key, Trial trial)
      throws IOException {
    Figure bytes = lab.allocatedBytes(trial);
    out.row(key, bytes);
    out.under("no allocation in a query by " + key, 0.1, "bytes a query", bytes);
  }

  private static Trial stringLoop(Contender filter, int keys) {
    return loop(filter, keys).by("Strings.loop");
  }

  private static List<Integer> sizes(Lab lab, List<Integer> quick) {
    return lab.isFull() ? List.of(MILLION, TEN_MILLION, HUNDRED_MILLION) : quick;
  }
}
