package io.mayhap.bench.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.mayhap.bench.filters.Contender;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One JMH benchmark with all its parameters. Sizes are those that the tables state. */
record Trial(String benchmark, Map<String, Object> parameters, Setting setting) {
  enum Setting {
    PLAIN,
    TWO_THREADS,
    VECTOR_API,
    JAVA_21
  }

  static Trial of(String benchmark) {
    return new Trial(benchmark, Map.of(), Setting.PLAIN);
  }

  /** A loop of {@code long} keys, half of them present, on one thread and with no JVM flag. */
  static Trial loop(Contender filter, int keys) {
    return of("Queries.loop").with("filter", filter).with("keys", keys).with("present", 50);
  }

  /** Every filter's loop at the first size, then at the next. */
  static List<Trial> loops(List<Contender> filters, List<Integer> sizes) {
    return sizes.stream().flatMap(keys -> filters.stream().map(f -> loop(f, keys))).toList();
  }

  Trial batch() {
    return by("Queries.batch");
  }

  Trial chain() {
    return by("Queries.chain");
  }

  Trial by(String other) {
    return new Trial(other, parameters, setting);
  }

  Trial with(String name, Object value) {
    Map<String, Object> more = new TreeMap<>(parameters);
    more.put(name, value);
    return new Trial(benchmark, more, setting);
  }

  Trial with(Setting other) {
    return new Trial(benchmark, parameters, other);
  }

  Contender filter() {
    return (Contender) requireNonNull(parameters.get("filter"));
  }

  int keys() {
    return (int) requireNonNull(parameters.get("keys"));
  }

  String title() {
    return filter().title() + (setting == Setting.VECTOR_API ? ", Vector API" : "");
  }

  String fileName() {
    String ending = setting == Setting.PLAIN ? "" : "-" + setting;
    return parameters.values().stream()
        .map(String::valueOf)
        .collect(joining("-", benchmark + "-", ending));
  }
}
