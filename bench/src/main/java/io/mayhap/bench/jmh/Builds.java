package io.mayhap.bench.jmh;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.filters.Keys;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The time to build a filter from an array of keys: ours into a file, a peer's on the heap. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class Builds extends Timed {
  private static final int WARM_UP_KEYS = 1_000_000;
  private static final int WARM_UP_BUILDS = 20;

  @Param({"SLIDE", "BINARY_FUSE"})
  public Contender filter;

  @Param("10000000")
  public int keys;

  @Param("1")
  public int threads;

  private long[] members;

  /** Warms the JIT on small sets, so that one warm-up iteration is enough for a large one. */
  @Setup
  public void warmUp() throws IOException {
    members = Keys.members(Math.min(keys, WARM_UP_KEYS)).toArray();
    for (int i = 0; i < WARM_UP_BUILDS; i++) {
      build();
    }
    members = Keys.members(keys).toArray();
  }

  @Benchmark
  public Object build() throws IOException {
    return filter.adapter().build(members, threads);
  }
}
