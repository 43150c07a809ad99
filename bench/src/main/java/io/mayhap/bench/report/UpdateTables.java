package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.SLIDE;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Section.NOT_RUN;

import io.mayhap.bench.filters.Changes;
import io.mayhap.bench.system.EarlierLibrary;
import io.mayhap.bench.system.Patch;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What a table of overrides costs a query, and what an update saves. */
final class UpdateTables {
  private static final List<KeyType> KEY_TYPES = List.of(KeyType.U64, KeyType.TEXT);

  /** A way to ask, and its benchmarks for a file as it was built and for an updated one. */
  private record Query(String title, String plain, String updated, boolean isLoop) {}

  private static final List<Query> QUERIES =
      List.of(
          new Query("loop of `long` keys", "Queries.loop", "UpdatedQueries.loop", true),
          new Query("batch of `long` keys", "Queries.batch", "UpdatedQueries.batch", false),
          new Query("loop of strings", "Strings.loop", "UpdatedQueries.strings", true));

  private UpdateTables() {}

  static void updates(Lab lab, Section out) throws IOException {
    int keys = lab.effort().scaled(TEN_MILLION);
    for (KeyType keyType : KEY_TYPES) {
      // So that no fork that is timed has built a file.
      Changes.onePercent(keyType, keys).updated();
    }
    withNoTable(lab, out);
    withTable(lab, out, keys);
    publishing(lab, out, keys);
    patches(lab, out, keys);
  }

  private static void withNoTable(Lab lab, Section out) throws IOException {
    Optional<Path> earlier = EarlierLibrary.classes();
    out.table(
        "Nanoseconds a query, in a file of 10 million keys with no table:",
        "query",
        "a library without overrides",
        "this library",
        "ratio");
    for (Query query : QUERIES) {
      Trial trial = Trial.loop(SLIDE, TEN_MILLION).by(query.plain());
      Figure now = lab.nanos(trial);
      if (earlier.isEmpty()) {
        out.row(query.title(), NOT_RUN, now, NOT_RUN);
        continue;
      }
      Figure then = lab.nanosWithLibrary(trial, earlier.get());
      out.row(query.title(), then, now, now.over(then));
      out.atMost("no table, " + query.title(), 1, "× a library without overrides", now.over(then));
    }
  }

  private static void withTable(Lab lab, Section out, int keys) throws IOException {
    out.table(
        "Nanoseconds a query, before and after an update that adds 1% of those keys and removes 1%:",
        "query", "before", "after", "ratio");
    for (Query query : QUERIES) {
      Workload work = Workload.of(query.updated()).with("keys", keys);
      Figure before = lab.nanos(work.with("updated", false));
      Figure after = lab.nanos(work.with("updated", true));
      out.row(query.title(), before, after, after.over(before));
      if (query.isLoop()) {
        out.atMost(
            "1% added and 1% removed, " + query.title(),
            1.5,
            "× the same file before",
            after.over(before));
      }
    }
  }

  private static void publishing(Lab lab, Section out, int keys) throws IOException {
    Figure update = lab.millis(Workload.of("Updates.update").with("keys", keys), 10, 20);
    Figure build = lab.millis(Workload.of("Updates.build").with("keys", keys), 5, 10);
    out.table(
        "Milliseconds to publish a change of 1,000 keys:", "keys", "build", "update", "ratio");
    out.row("10^7 of `u64`", build, update, update.over(build));
    out.atLeast("an update of 1,000 keys", 3, "× as fast as a build", build.over(update));
  }

  private static void patches(Lab lab, Section out, int keys) throws IOException {
    out.table(
        "The patch that `zstd --patch-from` makes for that change:",
        "key type",
        "after an update, bytes",
        "% of the file",
        "after a new build, bytes",
        "% of the file");
    for (KeyType keyType : KEY_TYPES) {
      Changes changes = Changes.thousand(keyType, keys);
      Patch update =
          lab.measured(
              "updated-" + keyType,
              Patch.class,
              () -> Patch.between(changes.before(), changes.updated()));
      Patch build =
          lab.measured(
              "rebuilt-" + keyType,
              Patch.class,
              () -> Patch.between(changes.before(), changes.rebuilt()));
      out.row(
          "`" + keyType + "`",
          "%,d".formatted(update.bytes()),
          Figure.of(update.percent()),
          "%,d".formatted(build.bytes()),
          Figure.of(build.percent()));
      out.under(
          "the patch for 1,000 %s keys".formatted(keyType),
          0.5,
          "% of the file",
          Figure.of(update.percent()));
    }
  }
}
