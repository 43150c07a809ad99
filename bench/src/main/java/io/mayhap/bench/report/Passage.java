package io.mayhap.bench.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What goes between one pair of markers in the manual. It is measured when it is written. */
final class Passage {
  private final List<Supplier<String>> blocks = new ArrayList<>();

  void paragraph(Supplier<String> text) {
    blocks.add(text);
  }

  <R> Table<R> table(String caption, List<R> rows) {
    var table = new Table<>(caption, rows);
    blocks.add(table::markdown);
    return table;
  }

  String markdown() {
    return blocks.stream().map(block -> "\n" + block.get() + "\n").collect(joining());
  }
}
