package io.mayhap.bench.jmh;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.mayhap.FilterFile;
import io.mayhap.bench.filters.BlockedNames;
import io.mayhap.bench.filters.ParentWalk;
import java.io.IOException;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The time to ask a block list about a name of four labels. */
@OperationsPerInvocation(Cursor.BATCH)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class NameQueries extends Timed {
  @Param("1000000")
  public int names;

  private BlockedNames list;
  private String[][] queries;

  @Setup
  public void makeQueries() {
    list = new BlockedNames(names);
    queries = list.queries(Strings.BATCHES, Cursor.BATCH);
  }

  /** The filter, and the queries as bytes. */
  @State(Scope.Benchmark)
  public static class Ours {
    private FilterFile filter;
    private byte[][][] queries;

    @Setup
    public void open(NameQueries run) throws IOException {
      filter = FilterFile.open(run.list.file());
      queries = Arrays.stream(run.queries).map(Ours::ascii).toArray(byte[][][]::new);
    }

    private static byte[][] ascii(String[] batch) {
      return Arrays.stream(batch).map(name -> name.getBytes(US_ASCII)).toArray(byte[][]::new);
    }
  }

  /** The peer. */
  @State(Scope.Benchmark)
  public static class Theirs {
    private ParentWalk set;

    @Setup
    public void fill(NameQueries run) {
      set = run.list.hashSet();
      // Otherwise the collections that are timed would still be copying the set.
      System.gc();
    }
  }

  @Benchmark
  public int strings(Ours ours, Cursor cursor) {
    FilterFile filter = ours.filter;
    int hits = 0;
    for (String name : cursor.next(queries)) {
      hits += filter.mayContain(name) ? 1 : 0;
    }
    return hits;
  }

  @Benchmark
  public int bytes(Ours ours, Cursor cursor) {
    FilterFile filter = ours.filter;
    int hits = 0;
    for (byte[] name : cursor.next(ours.queries)) {
      hits += filter.mayContain(name) ? 1 : 0;
    }
    return hits;
  }

  @Benchmark
  public int hashSet(Theirs theirs, Cursor cursor) {
    ParentWalk set = theirs.set;
    int hits = 0;
    for (String name : cursor.next(queries)) {
      hits += set.blocks(name) ? 1 : 0;
    }
    return hits;
  }
}
