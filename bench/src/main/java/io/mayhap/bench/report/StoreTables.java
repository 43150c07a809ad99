package io.mayhap.bench.report;

import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Section.mebibytes;

import io.mayhap.bench.filters.Segments;
import io.mayhap.bench.system.ColdMember;
import io.mayhap.bench.system.StoreMemory;
import io.mayhap.options.KeyType;
import java.io.IOException;

/** A store of many small filters, beside as many separate filters of its peers. */
final class StoreTables {
  private static final int MEMBERS = 10_000;
  private static final int LARGEST = 10_000;

  private StoreTables() {}

  static void stores(Lab lab, Section out) throws IOException {
    var segments = new Segments(lab.effort().scaled(MEMBERS), LARGEST);
    // So that no fork that is timed has built a file.
    segments.file(KeyType.U64);
    segments.file(KeyType.TEXT);
    var memory = lab.measured("store", StoreMemory.class, () -> StoreMemory.of(segments));

    out.table("With 10,000 members:", "work", "the store", "the peer", "its figure", "ratio");
    compare(out, "size, MB", megabytes(memory.file()), "Xor8", megabytes(memory.xorArrays()), 0.92);
    queries(lab, out, segments);
    builds(lab, out, segments);
    heap(out, segments, memory);
    cold(lab, out);
  }

  private static void queries(Lab lab, Section out, Segments segments) throws IOException {
    Figure numbers = lab.nanos(work("StoreQueries.numbers", segments)).times(1e-3);
    Figure xor = lab.nanos(work("StoreQueries.xor", segments)).times(1e-3);
    Figure strings = lab.nanos(work("StoreQueries.strings", segments)).times(1e-3);
    compare(out, "which members hold a `long`, µs", numbers, "Xor8", xor, 0.6);
    compare(out, "which members hold a string, µs", strings, "Xor8", xor, 0.6);
  }

  private static void builds(Lab lab, Section out, Segments segments) throws IOException {
    Figure store = lab.millis(work("StoreBuilds.store", segments), 2, 5);
    Figure xor = lab.millis(work("StoreBuilds.xor", segments), 2, 5);
    compare(out, "building them all, ms", store, "Xor8", xor, 1.5);

    var small = new Segments(segments.count(), Segments.SMALLEST);
    double toMicrosEach = 1e3 / small.count();
    Figure member = lab.millis(work("StoreBuilds.store", small), 20, 20).times(toMicrosEach);
    Figure guava = lab.millis(work("StoreBuilds.guava", small), 20, 20).times(toMicrosEach);
    compare(out, "building a member of 100 keys, µs", member, "Guava", guava, 1);
  }

  private static void heap(Section out, Segments segments, StoreMemory memory) {
    Figure heap = Figure.of((double) memory.heap() / segments.count());
    out.table("Once every member has been asked:", "filters", "bytes of heap a member", "mappings");
    out.row("the store", heap, memory.mappings());
    out.row("Xor8", Figure.of((double) memory.xorHeap() / segments.count()), 0);
    out.atMost("a store's heap once all were asked", 200, "bytes a member", heap);
    out.atMost("a store once all were asked", 1, "mapping", Figure.of((double) memory.mappings()));
  }

  private static void cold(Lab lab, Section out) throws IOException {
    int members = lab.effort().scaled(MILLION);
    var cold = lab.measured("lazy", ColdMember.class, () -> ColdMember.of(members));
    out.table(
        "`openLazily` and one member's answer, with the file out of the page cache:",
        "members of 100 keys",
        "the file, MiB",
        "MiB read",
        "ms");
    out.row(
        "10^6", mebibytes(cold.fileBytes()), mebibytes(cold.bytesRead()), Figure.of(cold.millis()));
    out.under("one lazy answer among 10^6 members", 1, "MiB read", mebibytes(cold.bytesRead()));
  }

  private static void compare(
      Section out, String work, Figure ours, String peer, Figure theirs, double limit) {
    out.row(work, ours, peer, theirs, ours.over(theirs));
    String withoutUnit = work.substring(0, work.lastIndexOf(','));
    out.atMost("a store, " + withoutUnit, limit, "× " + peer, ours.over(theirs));
  }

  private static Workload work(String benchmark, Segments segments) {
    return Workload.of(benchmark)
        .with("members", segments.count())
        .with("largest", segments.largest());
  }

  private static Figure megabytes(long bytes) {
    return Figure.of(bytes / 1e6);
  }
}
