package io.mayhap.bench.report;

import static io.mayhap.bench.report.Figure.mebibytes;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.TEN_MILLION;

import io.mayhap.FilterFile;
import io.mayhap.bench.filters.Holdings;
import io.mayhap.bench.filters.KeyMap;
import io.mayhap.bench.filters.Universe;
import io.mayhap.bench.jmh.UniverseQueries;
import io.mayhap.bench.jmh.UniverseQueries.Kind;
import io.mayhap.bench.report.Figure.Pair;
import io.mayhap.bench.system.MapCost;
import io.mayhap.bench.system.SharedBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;

/**
 * Filters that solve a value beside each hash: those with a universe, and those that members share.
 */
record ValueGroups(Lab lab, Section out) {
  private static final int REVOKED = 100_000;
  private static final int MEMBERS = 10_000;
  private static final int KEYS = 2 * TEN_MILLION;

  /** Each is in bits a member. */
  record ExactSizes(double bound, double exact, double except, double bestExcept, double cascade) {
    static ExactSizes of(Universe of) throws IOException {
      double scale = (double) Byte.SIZE / of.members();
      return new ExactSizes(
          of.bound(),
          scale * Files.size(of.exact()),
          scale * Files.size(of.excepting(Byte.SIZE)),
          scale * Files.size(of.excepting(of.bestBitsForExceptions())),
          scale * of.cascade().bytes());
    }

    Figure ratio() {
      return Figure.of(exact / bound);
    }
  }

  void universes() throws IOException {
    Function<Integer, ExactSizes> sizes =
        oneIn ->
            lab.measured(
                oneIn,
                ExactSizes.class,
                () -> ExactSizes.of(new Universe(lab.scaled(REVOKED), oneIn)));
    for (int oneIn : List.of(20, 50, 1_000)) {
      double limit = oneIn == UniverseQueries.ONE_IN ? 1.12 : 1.14;
      out.atMost("the size at 1 in " + oneIn, limit, "× the bound", sizes.apply(oneIn).ratio());
    }
    out.atMost(
        "the size at half", 1.1, "bits a key of the universe", Figure.of(sizes.apply(2).exact / 2));
    out.table("Bits a member, for 100,000 members:", List.of(2, 20, 50, 1_000))
        .words("members in the universe", oneIn -> "1 in %,d".formatted(oneIn))
        .column("the bound", sizes.andThen(ExactSizes::bound))
        .column("`--universe`", sizes.andThen(ExactSizes::exact))
        .column("ratio", sizes.andThen(ExactSizes::ratio))
        .column("`--except`", sizes.andThen(ExactSizes::except))
        .column("`--except`, best bits", sizes.andThen(ExactSizes::bestExcept))
        .column("Guava cascade", sizes.andThen(ExactSizes::cascade));

    // So that no fork that is timed has built a file.
    var asked = new Universe(lab.scaled(MILLION), UniverseQueries.ONE_IN);
    asked.plain(FilterFile.readInfo(asked.exact()).bits());
    asked.excepting(asked.bestBitsForExceptions());
    Function<Kind, Figure> nanos =
        kind ->
            lab.nanos(Trial.of("UniverseQueries.loop").with("kind", kind).with("members", MILLION));
    Figure ratio = nanos.apply(Kind.EXACT).over(nanos.apply(Kind.PLAIN));
    out.atMost("a query at 2% present", 1.3, "× a plain filter", ratio);
    out.table(
            "Nanoseconds a query, for 10^6 members that are 2% of the keys asked:", List.of(ratio))
        .column("`--universe`", row -> nanos.apply(Kind.EXACT))
        .column("a plain filter", row -> nanos.apply(Kind.PLAIN))
        .column("ratio", row -> row)
        .column("`--except`, best bits", row -> nanos.apply(Kind.EXCEPTING))
        .column("Guava cascade", row -> nanos.apply(Kind.CASCADE));
  }

  void members() throws IOException {
    sharedSizes();
    besideOtherMaps();
    besidePlainFilter();
    MapCost many =
        lab.measured(
            "many",
            MapCost.class,
            () -> MapCost.of(KeyMap.SHARED, lab.scaled(MILLION), lab.scaled(TEN_MILLION)));
    out.under("open and ask, with 10^6 members", 1, "MiB of heap", mebibytes(many.heap()));
    out.own.paragraph(
        () ->
            "With 10^6 members, a store that is open and has been asked holds %,d bytes of heap."
                .formatted(many.heap()));
  }

  private void sharedSizes() {
    record Row(String title, Holdings holdings, int counted, double limit) {}
    int members = lab.scaled(MEMBERS);
    int keys = lab.scaled(KEYS);
    Row fivefold =
        new Row(
            "10,000 members, and each key in five", new Holdings(members, keys, 5, keys), 5, 21.5);
    List<Row> rows =
        List.of(
            new Row("10,000 members, and each key in one", Holdings.single(members, keys), 1, 23),
            fivefold,
            new Row("4 members, and each key in one", Holdings.single(4, keys), 1, 10.5),
            new Row(
                "200 members in 1,000 sets of three", new Holdings(200, keys, 3, 1_000), 1, 21));
    Function<Row, SharedBuild> built =
        row ->
            lab.measured(rows.indexOf(row), SharedBuild.class, () -> SharedBuild.of(row.holdings));
    Function<Row, Figure> bits = built.andThen(build -> bitsAKey(build.fileBytes()));
    Function<Row, Figure> peak = built.andThen(build -> mebibytes(build.peakBytes()));
    for (Row row : rows) {
      String unit = row.counted == 1 ? "bits a key" : "bits a pair";
      out.atMost(row.title, row.limit, unit, bits.apply(row).times(1.0 / row.counted));
    }
    out.atMost("building 10^8 pairs", 512, "MiB", peak.apply(fivefold));
    out.table(
            "The whole file of 2 × 10^7 keys, and the peak memory of a process that builds it:",
            rows)
        .words("members", Row::title)
        .column("bits a key", bits)
        .column("bits a pair", row -> bits.apply(row).times(1.0 / row.holdings.each()))
        .column("MiB", peak);
  }

  private void besideOtherMaps() {
    Function<KeyMap, MapCost> cost =
        map ->
            lab.measured(
                map, MapCost.class, () -> MapCost.of(map, lab.scaled(MEMBERS), lab.scaled(KEYS)));
    List<KeyMap> maps = List.copyOf(EnumSet.complementOf(EnumSet.of(KeyMap.PLAIN)));
    Function<KeyMap, Figure> nanos =
        map -> {
          // It builds the file, so that no fork that is timed does.
          var unused = cost.apply(map);
          return lab.nanos(trial("MemberQueries.which", map));
        };
    Figure ours = nanos.apply(KeyMap.SHARED);
    out.atMost("which", 0.002, "× a packed store", ours.over(nanos.apply(KeyMap.PACKED)));
    out.atMost("which", 1, "× GOV4", ours.over(nanos.apply(KeyMap.GOV4)));
    out.table("With 10,000 members, and each key in one:", maps)
        .words("map", map -> map.title)
        .column("bits a key", cost.andThen(map -> bitsAKey(map.file())))
        .column("ns for `which`", nanos)
        .column("seconds to build", cost.andThen(MapCost::buildSeconds))
        .column("MiB of heap", cost.andThen(map -> mebibytes(map.heap())));
  }

  private void besidePlainFilter() throws IOException {
    KeyMap.PLAIN.file(Holdings.single(lab.scaled(MEMBERS), lab.scaled(KEYS)));
    Function<KeyMap, Figure> asking = map -> lab.nanos(trial("MemberQueries.mayContain", map));
    Function<KeyMap, Figure> building =
        map -> lab.millis(trial("MemberBuilds.build", map), 1, 4).times(1e6 / lab.scaled(KEYS));
    var query = new Pair("`mayContain`", asking.apply(KeyMap.SHARED), asking.apply(KeyMap.PLAIN));
    var build = new Pair("building", building.apply(KeyMap.SHARED), building.apply(KeyMap.PLAIN));
    out.atMost("mayContain of the whole store", 1.1, "× a plain filter", query.ratio());
    out.atMost("building a shared filter", 2, "× a plain filter", build.ratio());
    out.table("Nanoseconds a key, beside a plain filter of the same keys:", List.of(query, build))
        .words("work", Pair::title)
        .column("the shared filter", Pair::measured)
        .column("the plain filter", Pair::other)
        .column("ratio", Pair::ratio);
  }

  private Figure bitsAKey(long bytes) {
    return Figure.of((double) Byte.SIZE * bytes / lab.scaled(KEYS));
  }

  private static Trial trial(String benchmark, KeyMap map) {
    return Trial.of(benchmark).with("map", map).with("members", MEMBERS).with("keys", KEYS);
  }
}
