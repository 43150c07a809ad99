package io.mayhap.bench.report;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.TreeMap;

/** A JMH benchmark that takes no contender, with its parameters. Sizes are already scaled. */
record Workload(String benchmark, Map<String, String> parameters) {
  static Workload of(String benchmark) {
    return new Workload(benchmark, Map.of());
  }

  Workload with(String name, Object value) {
    Map<String, String> more = new TreeMap<>(parameters);
    more.put(name, value.toString());
    return new Workload(benchmark, more);
  }

  String fileName() {
    return parameters.values().stream().collect(joining("-", benchmark + "-", ""));
  }
}
