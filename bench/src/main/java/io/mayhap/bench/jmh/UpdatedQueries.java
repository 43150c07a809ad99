package io.mayhap.bench.jmh;

import io.mayhap.FilterFile;
import io.mayhap.bench.filters.Changes;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.bench.filters.Subject;
import io.mayhap.options.KeyType;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The time of one query, before and after 1% of the keys were added and 1% removed. */
@OperationsPerInvocation(Cursor.BATCH)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class UpdatedQueries extends Timed {
  @Param({"false", "true"})
  public boolean updated;

  @Param("10000000")
  public int keys;

  /** A {@code u64} filter and its probes. */
  @State(Scope.Benchmark)
  public static class Numbers {
    private Subject<FilterFile> subject;
    private long[][] probes;

    @Setup
    public void open(UpdatedQueries run) throws IOException {
      subject = Mayhap.subject(run.open(KeyType.U64));
      probes = run.probes(Queries.BATCHES);
    }

    @TearDown
    public void check(UpdatedQueries run) {
      run.check(subject.filter().mayContain(Keys.member(0)));
    }
  }

  /** A {@code text} filter and its probes. */
  @State(Scope.Benchmark)
  public static class Texts {
    private FilterFile filter;
    private String[][] probes;

    @Setup
    public void open(UpdatedQueries run) throws IOException {
      filter = run.open(KeyType.TEXT);
      probes = Keys.texts(run.probes(Strings.BATCHES));
    }

    @TearDown
    public void check(UpdatedQueries run) {
      run.check(filter.mayContain(Keys.text(Keys.member(0))));
    }
  }

  @Benchmark
  public int loop(Numbers numbers, Cursor cursor) {
    return numbers.subject.loop(cursor.next(numbers.probes));
  }

  @Benchmark
  public boolean[] batch(Numbers numbers, Cursor cursor) {
    numbers.subject.answer(cursor.next(numbers.probes), cursor.answers);
    return cursor.answers;
  }

  @Benchmark
  public int strings(Texts texts, Cursor cursor) {
    FilterFile filter = texts.filter;
    int hits = 0;
    for (String key : cursor.next(texts.probes)) {
      hits += filter.mayContain(key) ? 1 : 0;
    }
    return hits;
  }

  private FilterFile open(KeyType keyType) throws IOException {
    Changes changes = Changes.onePercent(keyType, keys);
    return FilterFile.open(updated ? changes.updated() : changes.before());
  }

  /** Half are drawn from the keys that either file holds, so added and removed ones are asked. */
  private long[][] probes(int batches) {
    int added = Changes.onePercent(KeyType.U64, keys).each();
    return Keys.probes((long) keys + added, 50, batches, Cursor.BATCH);
  }

  private void check(boolean holdsFirstKey) {
    if (holdsFirstKey == updated) {
      throw new IllegalStateException("only the updated file should lack the first key");
    }
  }
}
