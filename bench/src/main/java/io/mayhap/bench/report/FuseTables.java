package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BINARY_FUSE;
import static io.mayhap.bench.filters.Contender.PRIVATE_COPY;
import static io.mayhap.bench.filters.Contender.RANDOM_FUSE_TABLE;
import static io.mayhap.bench.filters.Contender.SLIDE;
import static io.mayhap.bench.report.Lab.HUNDRED_MILLION;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Section.powerOfTen;
import static io.mayhap.bench.report.Trial.loop;

import java.io.IOException;
import java.util.List;

/** The default family as a multiple of binary fuse, its strongest peer, up to a billion keys. */
final class FuseTables {
  private static final int BILLION = 1_000_000_000;

  /** The most that each loop may take at a size, as a multiple of binary fuse's. */
  private record Limits(int keys, double mapped, double copied) {}

  private static final List<Limits> LIMITS =
      List.of(
          new Limits(MILLION, 1.1, 1),
          new Limits(TEN_MILLION, 0.9, 0.8),
          new Limits(HUNDRED_MILLION, 1, 0.9),
          new Limits(BILLION, 1, 0.9));

  private FuseTables() {}

  static void ratios(Lab lab, Section out) throws IOException {
    out.table(
        "The time of `slide` as a multiple of binary fuse's. A batch is set against binary fuse's loop:",
        "keys",
        "loop on a mapping",
        "loop on a private copy",
        "batch",
        "chain");
    for (Limits limits : LIMITS.subList(0, lab.isFull() ? 4 : 3)) {
      int keys = limits.keys();
      Trial slide = loop(SLIDE, keys);
      Trial fuse = loop(keys == BILLION ? RANDOM_FUSE_TABLE : BINARY_FUSE, keys);
      Figure mapped = lab.ratio(slide, fuse);
      Figure copied = lab.ratio(loop(PRIVATE_COPY, keys), fuse);
      Figure batch = lab.ratio(slide.batch(), fuse);
      Figure chain = lab.ratio(slide.by("Queries.chain"), fuse.by("Queries.chain"));
      out.row(powerOfTen(keys), mapped, copied, batch, chain);

      String at = " at " + powerOfTen(keys) + " keys";
      out.atMost("`slide`, loop on a mapping" + at, limits.mapped(), "× binary fuse", mapped);
      out.atMost("`slide`, loop on a private copy" + at, limits.copied(), "× binary fuse", copied);
      out.atMost("`slide`, chain" + at, 1, "× binary fuse", chain);
      if (keys == MILLION) {
        out.atMost("`slide`, batch" + at, 1, "× its own loop", lab.ratio(slide.batch(), slide));
      } else if (keys < BILLION) {
        out.atMost(
            "`slide`, batch" + at, keys == TEN_MILLION ? 0.5 : 0.6, "× binary fuse's loop", batch);
      }
    }
  }
}
