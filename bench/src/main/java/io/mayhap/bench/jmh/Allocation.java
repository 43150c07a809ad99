package io.mayhap.bench.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.FilterFile;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;

/** Queries by bytes, which should allocate nothing. Run it with {@code -prof gc}. */
@OperationsPerInvocation(Cursor.BATCH)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class Allocation extends Timed {
  private static final int KEYS = 10_000;

  private final byte[][] arrays =
      Arrays.stream(Keys.probes(KEYS, 50, 1, Cursor.BATCH)[0])
          .mapToObj(key -> Keys.text(key).getBytes(UTF_8))
          .toArray(byte[][]::new);
  private final MemorySegment[] segments =
      Arrays.stream(arrays)
          .map(key -> Arena.global().allocate(key.length).copyFrom(MemorySegment.ofArray(key)))
          .toArray(MemorySegment[]::new);
  private FilterFile filter;

  @Setup
  public void open() throws IOException {
    filter = FilterFile.open(Mayhap.DEFAULT.file(KeyType.TEXT, KEYS));
  }

  @Benchmark
  public int array() {
    int hits = 0;
    for (byte[] key : arrays) {
      hits += filter.mayContain(key) ? 1 : 0;
    }
    return hits;
  }

  @Benchmark
  public int segment() {
    int hits = 0;
    for (MemorySegment key : segments) {
      hits += filter.mayContain(key) ? 1 : 0;
    }
    return hits;
  }
}
