package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BINARY_FUSE;
import static io.mayhap.bench.filters.Contender.GUAVA;
import static io.mayhap.bench.filters.Contender.XOR;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.bench.filters.Contender;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContestTest {
  private static final Map<Contender, Double> COSTS =
      Map.of(BINARY_FUSE, 20.0, XOR, 10.0, GUAVA, 30.0);

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          10; none is faster; none
          20; Xor8 is faster; Xor8 50%
          25; Xor8 and binary fuse are faster; Xor8 40%, binary fuse 80%
          40; Xor8, binary fuse and Guava are faster; Xor8 25%, binary fuse 50%, Guava 75%
          """)
  void everyPeerThatCostsLessIsNamedWithTheBestFirst(double ours, String clause, String cell) {
    var contest =
        new Contest(
            "work",
            List.of(BINARY_FUSE, XOR, GUAVA),
            filter -> Figure.of(COSTS.getOrDefault(filter, ours)));
    var table = new Passage();
    Contest.table(table, "queries", "faster", "time", List.of(contest));
    assertThat(contest.clause("faster")).isEqualTo(clause);
    assertThat(table.markdown()).endsWith("| work | 3 | " + cell + " |\n");
  }
}
