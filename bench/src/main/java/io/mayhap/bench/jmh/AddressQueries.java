package io.mayhap.bench.jmh;

import io.mayhap.FilterFile;
import io.mayhap.bench.filters.BlockedRanges;
import io.mayhap.bench.filters.RangeMap;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.function.Predicate;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The time to ask a block list of ranges about an IPv4 address. */
@OperationsPerInvocation(Cursor.BATCH)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class AddressQueries extends Timed {
  @Param({"false", "true"})
  public boolean treeMap;

  @Param("100000")
  public int ranges;

  private Predicate<InetAddress> blocksAddress;
  private Predicate<String> blocksString;
  private InetAddress[][] addresses;
  private String[][] strings;

  @Setup
  public void open() throws IOException {
    var list = new BlockedRanges(ranges);
    if (treeMap) {
      RangeMap map = list.treeMap();
      blocksAddress = map::blocks;
      blocksString = map::blocks;
    } else {
      FilterFile filter = FilterFile.open(list.file());
      blocksAddress = filter::mayContain;
      blocksString = filter::mayContain;
    }
    addresses = list.queries(Strings.BATCHES, Cursor.BATCH);
    strings =
        Arrays.stream(addresses)
            .map(
                batch ->
                    Arrays.stream(batch).map(InetAddress::getHostAddress).toArray(String[]::new))
            .toArray(String[][]::new);
    // It packs the map's entries together.
    System.gc();
  }

  @Benchmark
  public int addresses(Cursor cursor) {
    return count(cursor.next(addresses), blocksAddress);
  }

  @Benchmark
  public int strings(Cursor cursor) {
    return count(cursor.next(strings), blocksString);
  }

  private static <T> int count(T[] queries, Predicate<T> blocks) {
    int hits = 0;
    for (T query : queries) {
      hits += blocks.test(query) ? 1 : 0;
    }
    return hits;
  }
}
