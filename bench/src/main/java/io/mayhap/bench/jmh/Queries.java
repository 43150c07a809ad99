package io.mayhap.bench.jmh;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Subject;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The time of one query for a {@code long} key. */
@OperationsPerInvocation(Cursor.BATCH)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class Queries extends Timed {
  /** 2^23 probes: five for each cache line of a filter of 10^8 keys. */
  static final int BATCHES = 2048;

  @Param({"SLIDE", "BINARY_FUSE"})
  public Contender filter;

  @Param("1000000")
  public int keys;

  @Param("50")
  public int present;

  /** Always 0, which the JIT cannot know. */
  public int zero;

  private Subject<?> subject;
  private long[][] probes;

  @Setup
  public void open() throws IOException {
    subject = filter.adapter().open(keys);
    probes = Keys.probes(keys, present, BATCHES, Cursor.BATCH);
  }

  /** Comes last, because a run of members only would bias the JIT's branch profiles. */
  @TearDown
  public void checkMembers() throws IOException {
    long[] members = Keys.probes(keys, 100, 1, Cursor.BATCH)[0];
    if (filter.holdsKeys() && subject.loop(members) != members.length) {
      throw new IllegalStateException(filter + " lost a member");
    }
    subject.close();
  }

  @Benchmark
  public int loop(Cursor cursor) {
    return subject.loop(cursor.next(probes));
  }

  @Benchmark
  public boolean[] batch(Cursor cursor) {
    subject.answer(cursor.next(probes), cursor.answers);
    return cursor.answers;
  }

  @Benchmark
  public int chain(Cursor cursor) {
    return subject.chain(cursor.next(probes), zero);
  }
}
