package io.mayhap.bench.jmh;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterInfo;
import io.mayhap.bench.filters.Changes;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.options.KeyType;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The time to publish a file in which 1,000 keys have changed. */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class Updates extends Publishing {
  @Param("10000000")
  public int keys;

  private Changes changes;
  private long[] members;

  @Setup
  public void makeKeys() {
    changes = Changes.thousand(KeyType.U64, keys);
    members = Keys.members((long) keys + changes.each()).skip(changes.each()).toArray();
  }

  @Benchmark
  public FilterInfo update() throws IOException {
    return changes.updateTo(output);
  }

  @Benchmark
  public FilterInfo build() throws IOException {
    try (var builder = FilterBuilder.to(output, Mayhap.DEFAULT.options(KeyType.U64))) {
      builder.addAll(members);
      return builder.finish();
    }
  }
}
