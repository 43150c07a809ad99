package io.mayhap.bench.jmh;

import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The time to map, verify and close a file that is in the page cache. */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class Opening extends Timed {
  @Param("100000000")
  public int keys;

  private Path file;

  @Setup
  public void find() throws IOException {
    file = Mayhap.DEFAULT.file(KeyType.U64, keys);
  }

  @Benchmark
  public FilterInfo open() throws IOException {
    try (var filter = FilterFile.open(file)) {
      return filter.info();
    }
  }
}
