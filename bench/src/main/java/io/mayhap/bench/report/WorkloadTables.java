package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BINARY_FUSE;
import static io.mayhap.bench.filters.Contender.DATASKETCHES;
import static io.mayhap.bench.filters.Contender.GBF;
import static io.mayhap.bench.filters.Contender.GUAVA;
import static io.mayhap.bench.filters.Contender.LINE;
import static io.mayhap.bench.filters.Contender.LINE_10;
import static io.mayhap.bench.filters.Contender.LINE_16;
import static io.mayhap.bench.filters.Contender.LINE_7;
import static io.mayhap.bench.filters.Contender.RIBBON128;
import static io.mayhap.bench.filters.Contender.RIBBON64;
import static io.mayhap.bench.report.Lab.HUNDRED_MILLION;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Section.NOT_RUN;
import static io.mayhap.bench.report.Section.percent;
import static io.mayhap.bench.report.Section.powerOfTen;
import static io.mayhap.bench.report.Trial.loop;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.system.RibbonRate;
import io.mayhap.bench.system.Space;
import java.io.IOException;
import java.util.List;

/** How the queries' keys and the fingerprint's width change the figures. */
final class WorkloadTables {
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
            ? List.of(LINE, LINE_16, GBF, RIBBON64, RIBBON128, BINARY_FUSE, GUAVA)
            : List.of(LINE, BINARY_FUSE);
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
        "The last two columns are nanoseconds a query, when 5% of the queried keys are in the set:",
        "filter", "keys", "bits a key", "rate, %", "loop", "batch");
    for (int keys : sizes(lab, List.of(MILLION, TEN_MILLION))) {
      for (Contender filter : List.of(LINE_7, LINE, LINE_10, LINE_16)) {
        Figure nanos = lab.nanos(loop(filter, keys).withPresent(5));
        Space space = lab.space(filter, keys);
        out.row(
            filter.title(),
            powerOfTen(keys),
            Figure.of(space.bitsPerKey()),
            percent(space.rate()),
            nanos,
            lab.isFull() ? lab.nanos(loop(filter, keys).withPresent(5).batch()) : NOT_RUN);
        if (filter != LINE) {
          String work = "%s, 5%% present, %s keys".formatted(filter.title(), powerOfTen(keys));
          Figure eight = lab.nanos(loop(LINE, keys).withPresent(5));
          out.atMost(work, 1.3, "× its own at 8 bits", nanos.over(eight));
        }
      }
    }
  }

  static void strings(Lab lab, Section out) throws IOException {
    Trial line = stringLoop(LINE);
    Figure ratio = lab.ratio(line, stringLoop(GUAVA));
    out.atMost("`line`, 20-character strings, 10^7 keys", 0.35, "× Guava", ratio);
    out.table(
        "Nanoseconds a query, with 10 million keys of 20 characters:", "filter", "loop", "batch");
    out.row(LINE.title(), lab.nanos(line), lab.nanos(line.by("Strings.batch")));
    for (Contender peer : List.of(BINARY_FUSE, DATASKETCHES, GUAVA)) {
      out.row(peer.title(), lab.nanos(stringLoop(peer)), NOT_RUN);
    }
  }

  static void allocation(Lab lab, Section out) throws IOException {
    out.table(
        "The bytes allocated for each query, which include a few of JMH's own:", "key", "bytes");
    Trial line = loop(LINE, MILLION);
    allocationRow(lab, out, "`long`", line);
    allocationRow(lab, out, "`byte[]`", line.by("Allocation.array"));
    allocationRow(lab, out, "`MemorySegment`", line.by("Allocation.segment"));
    allocationRow(lab, out, "Agrona's `DirectBuffer`", line.by("BufferAllocation.agrona"));
    allocationRow(lab, out, "Chronicle's `BytesStore`", line.by("BufferAllocation.chronicle"));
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

  private static Trial stringLoop(Contender filter) {
    return loop(filter, TEN_MILLION).by("Strings.loop");
  }

  private static List<Integer> sizes(Lab lab, List<Integer> quick) {
    return lab.isFull() ? List.of(MILLION, TEN_MILLION, HUNDRED_MILLION) : quick;
  }
}
