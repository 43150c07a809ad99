package io.mayhap.bench.report;

import io.mayhap.bench.filters.Contender;

/** One query benchmark with all its parameters. */
record Trial(
    String benchmark,
    Contender filter,
    int keys,
    int present,
    int threads,
    boolean vector,
    boolean java21) {

  /** A loop of {@code long} keys, half of them present, on one thread and with no JVM flag. */
  static Trial loop(Contender filter, int keys) {
    return new Trial("Queries.loop", filter, keys, 50, 1, false, false);
  }

  Trial batch() {
    return by("Queries.batch");
  }

  Trial by(String other) {
    return new Trial(other, filter, keys, present, threads, vector, java21);
  }

  Trial withPresent(int percent) {
    return new Trial(benchmark, filter, keys, percent, threads, vector, java21);
  }

  Trial onTwoThreads() {
    return new Trial(benchmark, filter, keys, present, 2, vector, java21);
  }

  Trial withVectorApi() {
    return new Trial(benchmark, filter, keys, present, threads, true, java21);
  }

  Trial onJava21() {
    return new Trial(benchmark, filter, keys, present, threads, vector, true);
  }

  String title() {
    return filter.title() + (vector ? ", Vector API" : "");
  }

  String fileName() {
    return "%s-%s-%d-%d-%d%s%s"
        .formatted(
            benchmark,
            filter,
            keys,
            present,
            threads,
            vector ? "-vector" : "",
            java21 ? "-java21" : "");
  }
}
