package io.mayhap.bench.jmh;

import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.bench.filters.Holdings;
import io.mayhap.bench.filters.KeyMap;
import io.mayhap.bench.filters.Keys;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongPredicate;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The time to name the member that holds a key, or to say whether any does. Half are present. */
@OperationsPerInvocation(MemberQueries.BATCH)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class MemberQueries extends Timed {
  static final int BATCH = 256;
  private static final int BATCHES = 1 << 15;

  @Param("SHARED")
  public KeyMap map;

  @Param("10000")
  public int members;

  @Param("20000000")
  public int keys;

  private long[][] probes;

  @Setup
  public void makeProbes() {
    probes = Keys.probes(keys, 50, BATCHES, BATCH);
  }

  /** Any map but the plain filter. */
  @State(Scope.Benchmark)
  public static class Named {
    private KeyMap.Which which;

    @Setup
    public void open(MemberQueries run) throws IOException {
      which = run.map.open(Holdings.single(run.members, run.keys));
    }
  }

  /** A store, or the plain filter. */
  @State(Scope.Benchmark)
  public static class Whole {
    private LongPredicate filter;

    @Setup
    public void open(MemberQueries run) throws IOException {
      Path file = run.map.file(Holdings.single(run.members, run.keys));
      filter =
          run.map == KeyMap.PLAIN
              ? FilterFile.open(file)::mayContain
              : FilterStore.open(file)::mayContain;
    }
  }

  @Benchmark
  public void which(Named named, Cursor cursor, Blackhole out) throws IOException {
    for (long key : cursor.next(probes)) {
      // A list that finds its names only when it is read must pay for them too.
      for (String name : named.which.of(key)) {
        out.consume(name);
      }
    }
  }

  @Benchmark
  public int mayContain(Whole whole, Cursor cursor) {
    return UniverseQueries.count(whole.filter, cursor.next(probes));
  }
}
