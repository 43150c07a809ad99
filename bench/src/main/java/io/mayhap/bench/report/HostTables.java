package io.mayhap.bench.report;

import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Section.mebibytes;
import static io.mayhap.bench.report.Section.powerOfTen;

import io.mayhap.bench.filters.BlockedNames;
import io.mayhap.bench.filters.BlockedRanges;
import io.mayhap.bench.system.NameMemory;
import io.mayhap.bench.system.ReloadHeap;
import java.io.IOException;
import java.util.List;

/** Block lists of names and of ranges, beside the collections that a program would use instead. */
final class HostTables {
  private static final List<Integer> SIZES = List.of(MILLION, TEN_MILLION);
  private static final int RANGES = 100_000;
  private static final int RELOADS = 100;

  private HostTables() {}

  static void hosts(Lab lab, Section out) throws IOException {
    memory(lab, out);
    names(lab, out);
    addresses(lab, out);
    reloads(lab, out);
  }

  private static void memory(Lab lab, Section out) throws IOException {
    out.table("Bytes a name:", "names", "Mayhap's file", "its file and heap", "`HashSet`", "ratio");
    long classes = 0;
    for (int size : SIZES) {
      BlockedNames list = list(lab, size);
      var memory = lab.measured(String.valueOf(size), NameMemory.class, () -> NameMemory.of(list));
      Figure file = Figure.of((double) memory.file() / list.count());
      Figure all = Figure.of((double) (memory.file() + memory.filterHeap()) / list.count());
      Figure set = Figure.of((double) memory.hashSet() / list.count());
      out.row(powerOfTen(size), file, all, set, all.over(set));
      out.atMost("the file" + at(size), 4.2, "bytes a name", file);
      out.under("memory" + at(size), 0.05, "× a `HashSet`'s", all.over(set));
      classes = Math.max(classes, memory.classes());
    }
    out.paragraph(
        "Beside that, loading Mayhap's classes takes %s MiB of heap, once for all of a JVM's filters."
            .formatted(mebibytes(classes)));
  }

  private static void names(Lab lab, Section out) throws IOException {
    out.table(
        "Nanoseconds a query for a name, and the bytes that one given as `byte[]` allocates:",
        "names",
        "Mayhap, `String`",
        "`HashSet`",
        "ratio",
        "Mayhap, `byte[]`",
        "allocated");
    for (int size : SIZES) {
      int names = lab.effort().scaled(size);
      Figure ours = lab.nanos(Workload.of("NameQueries.strings").with("names", names));
      Figure set = lab.nanos(Workload.of("NameQueries.hashSet").with("names", names));
      Workload bytes = Workload.of("NameQueries.bytes").with("names", names);
      Figure allocated = lab.allocatedBytes(bytes);
      out.row(powerOfTen(size), ours, set, ours.over(set), lab.nanos(bytes), allocated);
      out.atMost("a query" + at(size), 1, "× a `HashSet` and its walk", ours.over(set));
      out.under("no allocation in a query by ASCII" + at(size), 0.1, "bytes a query", allocated);
    }
  }

  private static void addresses(Lab lab, Section out) throws IOException {
    int ranges = lab.effort().scaled(RANGES);
    new BlockedRanges(ranges).file();
    out.table(
        "Nanoseconds a query for an IPv4 address, against 100,000 ranges:",
        "the address is",
        "Mayhap",
        "`TreeMap`",
        "ratio");
    Workload objects = Workload.of("AddressQueries.addresses").with("ranges", ranges);
    addressRow(lab, out, "an `InetAddress`", objects);
    addressRow(
        lab, out, "a `String`", Workload.of("AddressQueries.strings").with("ranges", ranges));
  }

  private static void addressRow(Lab lab, Section out, String form, Workload work)
      throws IOException {
    Figure ours = lab.nanos(work.with("treeMap", false));
    Figure map = lab.nanos(work.with("treeMap", true));
    out.row(form, ours, map, ours.over(map));
    out.atMost("an IPv4 query by " + form, 1, "× a `TreeMap`", ours.over(map));
  }

  private static void reloads(Lab lab, Section out) throws IOException {
    out.table(
        "Reloading under queries; the last four columns are MiB of heap:",
        "names",
        "reloads",
        "queries",
        "live before",
        "most live during one",
        "live after",
        "allocated by one");
    int reloads = lab.effort().scaled(RELOADS);
    for (int size : SIZES) {
      var run =
          lab.measured(
              String.valueOf(size),
              ReloadHeap.Result.class,
              () -> ReloadHeap.of(list(lab, size), reloads));
      out.row(
          powerOfTen(size),
          run.reloads(),
          "%,d".formatted(run.queries()),
          mebibytes(run.before()),
          mebibytes(run.peak()),
          mebibytes(run.after()),
          mebibytes(Math.round(run.allocated())));
      // The JVM's own objects come and go, so even an idle heap is not steady to the byte.
      Figure rise = mebibytes(Math.max(run.peak(), run.after()) - run.before());
      out.under("no rise in heap while reloading" + at(size), 0.1, "MiB", rise);
    }
  }

  private static BlockedNames list(Lab lab, int size) {
    return new BlockedNames(lab.effort().scaled(size));
  }

  private static String at(int size) {
    return " at " + powerOfTen(size) + " names";
  }
}
