package io.mayhap.bench.report;

import static io.mayhap.bench.report.Figure.mebibytes;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Section.powerOfTen;

import io.mayhap.bench.filters.BlockedNames;
import io.mayhap.bench.filters.BlockedRanges;
import io.mayhap.bench.filters.Segments;
import io.mayhap.bench.report.Figure.Pair;
import io.mayhap.bench.system.ColdMember;
import io.mayhap.bench.system.NameMemory;
import io.mayhap.bench.system.ReloadHeap;
import io.mayhap.bench.system.StoreMemory;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;

/** Block lists and stores, beside the collections that a program would use instead. */
record CollectionGroups(Lab lab, Section out) {
  private static final List<Integer> NAMES = List.of(MILLION, TEN_MILLION);
  private static final int RANGES = 100_000;
  private static final int RELOADS = 100;
  private static final int MEMBERS = 10_000;
  private static final int LARGEST_MEMBER = 10_000;

  void hosts() throws IOException {
    nameMemory();
    nameQueries();
    addresses();
    reloads();
  }

  private void nameMemory() {
    record Row(int names, Figure file, Figure all, Figure set, long classes) {}
    List<Row> rows = new ArrayList<>();
    for (int names : NAMES) {
      var memory = lab.measured(names, NameMemory.class, () -> NameMemory.of(list(names)));
      LongFunction<Figure> each = bytes -> Figure.of((double) bytes / lab.scaled(names));
      Figure file = each.apply(memory.file());
      Figure all = each.apply(memory.file() + memory.filterHeap());
      Figure set = each.apply(memory.hashSet());
      rows.add(new Row(names, file, all, set, memory.classes()));
      out.atMost("the file" + at(names), 4.2, "bytes a name", file);
      out.under("memory" + at(names), 0.05, "× a `HashSet`'s", all.over(set));
    }
    out.table("Bytes a name:", rows)
        .words("names", row -> powerOfTen(row.names))
        .column("Mayhap's file", Row::file)
        .column("its file and heap", Row::all)
        .column("`HashSet`", Row::set)
        .column("ratio", row -> row.all.over(row.set));
    Figure classes = mebibytes(rows.stream().mapToLong(Row::classes).max().orElseThrow());
    out.own.paragraph(
        () ->
            "Beside that, loading Mayhap's classes takes %s MiB of heap, once for all of a JVM's filters."
                .formatted(classes));
  }

  private void nameQueries() {
    Function<Integer, Trial> strings =
        names -> Trial.of("NameQueries.strings").with("names", names);
    Function<Integer, Trial> set = strings.andThen(t -> t.by("NameQueries.hashSet"));
    Function<Integer, Trial> bytes = strings.andThen(t -> t.by("NameQueries.bytes"));
    Function<Integer, Figure> ratio = names -> lab.ratio(strings.apply(names), set.apply(names));
    for (int names : NAMES) {
      out.atMost(
          "a query" + at(names),
          names == MILLION ? 0.5 : 1,
          "× a `HashSet` and its walk",
          ratio.apply(names));
      Figure allocated = lab.allocatedBytes(bytes.apply(names));
      out.under("no allocation in a query by ASCII" + at(names), 0.1, "bytes a query", allocated);
    }
    out.table(
            "Nanoseconds a query for a name, and the bytes that one given as `byte[]` allocates:",
            NAMES)
        .words("names", Section::powerOfTen)
        .column("Mayhap, `String`", strings.andThen(lab::nanos))
        .column("`HashSet`", set.andThen(lab::nanos))
        .column("ratio", ratio)
        .column("Mayhap, `byte[]`", bytes.andThen(lab::nanos))
        .column("allocated", bytes.andThen(lab::allocatedBytes));
  }

  private void addresses() throws IOException {
    new BlockedRanges(lab.scaled(RANGES)).file();
    var rows =
        List.of(address("an `InetAddress`", "addresses", 1), address("a `String`", "strings", 0.9));
    out.table("Nanoseconds a query for an IPv4 address, against 100,000 ranges:", rows)
        .words("the address is", Pair::title)
        .column("Mayhap", Pair::measured)
        .column("`TreeMap`", Pair::other)
        .column("ratio", Pair::ratio);
  }

  private Pair address(String form, String method, double limit) {
    Trial trial = Trial.of("AddressQueries." + method).with("ranges", RANGES);
    var pair =
        new Pair(
            form, lab.nanos(trial.with("treeMap", false)), lab.nanos(trial.with("treeMap", true)));
    out.atMost("an IPv4 query by " + form, limit, "× a `TreeMap`", pair.ratio());
    return pair;
  }

  private void reloads() {
    Function<Integer, ReloadHeap.Result> runs =
        names ->
            lab.measured(
                names,
                ReloadHeap.Result.class,
                () -> ReloadHeap.of(list(names), lab.scaled(RELOADS)));
    for (int names : NAMES) {
      var run = runs.apply(names);
      // The JVM's own objects come and go, so even an idle heap is not steady to the byte.
      Figure rise = mebibytes(Math.max(run.peak(), run.after()) - run.before());
      out.under("no rise in heap while reloading" + at(names), 0.1, "MiB", rise);
    }
    out.table("Reloading under queries; the last four columns are MiB of heap:", NAMES)
        .words("names", Section::powerOfTen)
        .column("reloads", runs.andThen(ReloadHeap.Result::reloads))
        .column("queries", runs.andThen(ReloadHeap.Result::queries))
        .column("live before", runs.andThen(run -> mebibytes(run.before())))
        .column("most live during one", runs.andThen(run -> mebibytes(run.peak())))
        .column("live after", runs.andThen(run -> mebibytes(run.after())))
        .column("allocated by one", runs.andThen(run -> mebibytes(Math.round(run.allocated()))));
  }

  private BlockedNames list(int names) {
    return new BlockedNames(lab.scaled(names));
  }

  private static String at(int names) {
    return " at " + powerOfTen(names) + " names";
  }

  void stores() throws IOException {
    var segments = new Segments(lab.scaled(MEMBERS), LARGEST_MEMBER);
    // So that no fork that is timed has built a file.
    segments.file(KeyType.U64);
    segments.file(KeyType.TEXT);
    var memory = lab.measured("store", StoreMemory.class, () -> StoreMemory.of(segments));
    storeBesidePeers(memory, segments.count());

    Figure heap = Figure.of((double) memory.heap() / segments.count());
    out.atMost("a store's heap once all were asked", 200, "bytes a member", heap);
    out.atMost("a store once all were asked", 1, "mapping", Figure.of((double) memory.mappings()));
    out.table("Once every member has been asked:", List.of(true, false))
        .words("filters", ours -> ours ? "the store" : "Xor8")
        .column(
            "bytes of heap a member",
            ours -> ours ? heap : Figure.of((double) memory.xorHeap() / segments.count()))
        .column("mappings", ours -> ours ? memory.mappings() : 0);

    var cold = lab.measured("lazy", ColdMember.class, () -> ColdMember.of(lab.scaled(MILLION)));
    out.under("one lazy answer among 10^6 members", 1, "MiB read", mebibytes(cold.bytesRead()));
    out.table(
            "`openLazily` and one member's answer, with the file out of the page cache:",
            List.of(cold))
        .words("members of 100 keys", run -> powerOfTen(MILLION))
        .column("the file, MiB", run -> mebibytes(run.fileBytes()))
        .column("MiB read", run -> mebibytes(run.bytesRead()))
        .column("ms", ColdMember::millis);
  }

  private void storeBesidePeers(StoreMemory memory, int members) {
    record Row(String work, String unit, Figure ours, String peer, Figure theirs, double limit) {}
    Trial all =
        Trial.of("StoreBuilds.store").with("members", MEMBERS).with("largest", LARGEST_MEMBER);
    Trial small = all.with("largest", Segments.SMALLEST);
    Function<String, Figure> query =
        method -> lab.nanos(all.by("StoreQueries." + method)).times(1e-3);
    Function<Trial, Figure> each = trial -> lab.millis(trial, 20, 20).times(1e3 / members);
    List<Row> rows =
        List.of(
            new Row(
                "size",
                "MB",
                Figure.of(memory.file() / 1e6),
                "Xor8",
                Figure.of(memory.xorArrays() / 1e6),
                0.92),
            new Row(
                "which members hold a `long`",
                "µs",
                query.apply("numbers"),
                "Xor8",
                query.apply("xor"),
                0.6),
            new Row(
                "which members hold a string",
                "µs",
                query.apply("strings"),
                "Xor8",
                query.apply("xor"),
                0.6),
            new Row(
                "building them all",
                "ms",
                lab.millis(all, 2, 5),
                "Xor8",
                lab.millis(all.by("StoreBuilds.xor"), 2, 5),
                1.5),
            new Row(
                "building a member of 100 keys",
                "µs",
                each.apply(small),
                "Guava",
                each.apply(small.by("StoreBuilds.guava")),
                1));
    for (Row row : rows) {
      out.atMost("a store, " + row.work, row.limit, "× " + row.peer, row.ours.over(row.theirs));
    }
    out.table("With 10,000 members:", rows)
        .words("work", row -> row.work + ", " + row.unit)
        .column("the store", Row::ours)
        .column("the peer", Row::peer)
        .column("its figure", Row::theirs)
        .column("ratio", row -> row.ours.over(row.theirs));
  }
}
