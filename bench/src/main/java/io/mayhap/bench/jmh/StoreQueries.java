package io.mayhap.bench.jmh;

import io.mayhap.FilterStore;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Segments;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.fastfilter.xor.Xor8;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** The time to list the names of the segments that may hold a key. */
@OperationsPerInvocation(StoreQueries.BATCH)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class StoreQueries extends Timed {
  static final int BATCH = 8;
  private static final int BATCHES = 8192;

  @Param("10000")
  public int members;

  @Param("10000")
  public int largest;

  private Segments segments;
  private long[][] probes;

  @Setup
  public void makeProbes() {
    segments = new Segments(members, largest);
    probes = Keys.probes(segments.totalKeys(), 50, BATCHES, BATCH);
  }

  /** A store of {@code u64} filters. */
  @State(Scope.Benchmark)
  public static class Numbers {
    private FilterStore store;

    @Setup
    public void open(StoreQueries run) throws IOException {
      store = FilterStore.open(run.segments.file(KeyType.U64));
    }

    @TearDown
    public void check() {
      checkFirstKey(store.which(Keys.member(0)));
    }
  }

  /** A store of {@code text} filters, and the probes as strings. */
  @State(Scope.Benchmark)
  public static class Texts {
    private FilterStore store;
    private String[][] probes;

    @Setup
    public void open(StoreQueries run) throws IOException {
      store = FilterStore.open(run.segments.file(KeyType.TEXT));
      probes = Keys.texts(run.probes);
    }

    @TearDown
    public void check() {
      checkFirstKey(store.which(Keys.text(Keys.member(0))));
    }
  }

  /** The peer, which takes a 64-bit key or hash. */
  @State(Scope.Benchmark)
  public static class XorFilters {
    private String[] names;
    private Xor8[] filters;

    @Setup
    public void build(StoreQueries run) {
      names = run.segments.names();
      filters = Segments.xorFilters(run.segments.keys());
      // It packs the filters together, as they would be in a program that has run for a while.
      System.gc();
    }

    @TearDown
    public void check() {
      checkFirstKey(which(Keys.member(0)));
    }

    private List<String> which(long hash) {
      Xor8[] filters = this.filters;
      List<String> found = new ArrayList<>();
      for (int i = 0; i < filters.length; i++) {
        if (filters[i].mayContain(hash)) {
          found.add(names[i]);
        }
      }
      return found;
    }
  }

  @Benchmark
  public void numbers(Numbers numbers, Cursor cursor, Blackhole out) {
    for (long key : cursor.next(probes)) {
      out.consume(numbers.store.which(key));
    }
  }

  @Benchmark
  public void strings(Texts texts, Cursor cursor, Blackhole out) {
    for (String key : cursor.next(texts.probes)) {
      out.consume(texts.store.which(key));
    }
  }

  @Benchmark
  public void xor(XorFilters peer, Cursor cursor, Blackhole out) {
    for (long key : cursor.next(probes)) {
      out.consume(peer.which(key));
    }
  }

  private static void checkFirstKey(List<String> found) {
    if (!found.contains(Segments.name(0))) {
      throw new IllegalStateException("the first segment lost its first key");
    }
  }
}
