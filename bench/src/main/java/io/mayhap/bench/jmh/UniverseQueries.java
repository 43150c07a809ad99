package io.mayhap.bench.jmh;

import io.mayhap.FilterFile;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Universe;
import java.io.IOException;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The time of one query for a key of a universe, of which 2% are members. */
@OperationsPerInvocation(Cursor.BATCH)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class UniverseQueries extends Timed {
  public static final int ONE_IN = 50;

  /** What is asked. Only the plain filter is not exact. */
  public enum Kind {
    EXACT,
    PLAIN,
    EXCEPTING,
    CASCADE
  }

  @Param({"EXACT", "PLAIN"})
  public Kind kind;

  @Param("1000000")
  public int members;

  private LongPredicate filter;
  private long[][] probes;

  @Setup
  public void open() throws IOException {
    var universe = new Universe(members, ONE_IN);
    probes = universe.probes(Queries.BATCHES, Cursor.BATCH);
    filter =
        switch (kind) {
          case EXACT -> FilterFile.open(universe.exact())::mayContain;
          case PLAIN ->
              FilterFile.open(universe.plain(FilterFile.readInfo(universe.exact()).bits()))
                  ::mayContain;
          case EXCEPTING ->
              FilterFile.open(universe.excepting(universe.bestBitsForExceptions()))::mayContain;
          case CASCADE -> universe.cascade()::contains;
        };
  }

  @TearDown
  public void check() {
    LongStream others = LongStream.range(members, 2L * members).map(Keys::member);
    if (!Keys.members(members).allMatch(filter)
        || (kind != Kind.PLAIN && others.anyMatch(filter))) {
      throw new IllegalStateException(kind + " gave a wrong answer");
    }
  }

  @Benchmark
  public int loop(Cursor cursor) {
    return count(filter, cursor.next(probes));
  }

  static int count(LongPredicate filter, long[] keys) {
    int found = 0;
    for (long key : keys) {
      found += filter.test(key) ? 1 : 0;
    }
    return found;
  }
}
