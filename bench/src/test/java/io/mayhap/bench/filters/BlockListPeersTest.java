package io.mayhap.bench.filters;

import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterFile;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A comparison is fair only if both sides give the same answers to the stated mix of queries. */
class BlockListPeersTest {
  private static final int QUERIES = 10_000;

  @Test
  void theSetAndTheFilterBlockTheSameTenthOfFourLabelNames() throws IOException {
    var list = new BlockedNames(1234);
    List<String> queries = Arrays.asList(list.queries(1, QUERIES)[0]);
    assertThat(queries).allMatch(name -> name.split("\\.", -1).length == 4);
    try (var filter = loadOnce(list.file())) {
      assertThat(queries.stream().filter(list.hashSet()::blocks).toList())
          .hasSizeBetween(900, 1100)
          .isEqualTo(queries.stream().filter(filter::mayContain).toList());
    }
  }

  @Test
  void theMapAndTheFilterBlockTheSameTenthOfAddresses() throws IOException {
    var list = new BlockedRanges(1234);
    RangeMap map = list.treeMap();
    assertThat(map.ranges()).hasSize(1234);
    List<InetAddress> queries = Arrays.asList(list.queries(1, QUERIES)[0]);
    try (var filter = loadOnce(list.file())) {
      assertThat(queries.stream().filter(map::blocks).toList())
          .hasSizeBetween(900, 1100)
          .isEqualTo(queries.stream().filter(query -> map.blocks(query.getHostAddress())).toList())
          .isEqualTo(queries.stream().filter(filter::mayContain).toList());
    }
  }

  /** Leaves nothing in the cache, where a later run would find an earlier library's file. */
  private static FilterFile loadOnce(Path file) throws IOException {
    FilterFile filter = FilterFile.load(file);
    Files.delete(file);
    return filter;
  }
}
