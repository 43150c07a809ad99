package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.SLIDE;
import static io.mayhap.bench.report.Lab.HUNDRED_MILLION;
import static io.mayhap.bench.report.Lab.MILLION;
import static io.mayhap.bench.report.Lab.TEN_MILLION;
import static io.mayhap.bench.report.Section.powerOfTen;

import io.mayhap.bench.system.Java21;
import java.io.IOException;
import java.util.List;

/** The default filter on Java 21, beside the Java that runs the other groups. */
final class Java21Tables {
  private Java21Tables() {}

  static void queries(Lab lab, Section out) throws IOException {
    int current = Runtime.version().feature();
    out.table(
        "ns a query of `slide`, where Java 21 is %s:".formatted(Java21.find().title()),
        "keys",
        "loop on " + current,
        "loop on 21",
        "batch on " + current,
        "batch on 21");
    var sizes =
        lab.isFull()
            ? List.of(MILLION, TEN_MILLION, HUNDRED_MILLION)
            : List.of(MILLION, TEN_MILLION);
    for (int keys : sizes) {
      Trial loop = Trial.loop(SLIDE, keys);
      out.row(
          powerOfTen(keys),
          lab.nanos(loop),
          lab.nanos(loop.onJava21()),
          lab.nanos(loop.batch()),
          lab.nanos(loop.batch().onJava21()));
      String work = "`slide`'s loop on Java 21, %s keys".formatted(powerOfTen(keys));
      out.atMost(work, 1.5, "× its own on " + current, lab.ratio(loop.onJava21(), loop));
    }
  }
}
