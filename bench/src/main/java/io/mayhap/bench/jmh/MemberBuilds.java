package io.mayhap.bench.jmh;

import io.mayhap.bench.filters.Holdings;
import io.mayhap.bench.filters.KeyMap;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The time to build and publish a file from each member's keys. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class MemberBuilds extends Publishing {
  @Param({"SHARED", "PLAIN"})
  public KeyMap map;

  @Param("10000")
  public int members;

  @Param("20000000")
  public int keys;

  private String[] names;
  private long[][] held;

  @Setup
  public void makeKeys() {
    var holdings = Holdings.single(members, keys);
    names = holdings.names();
    held = holdings.byMember();
  }

  @Benchmark
  public void build() throws IOException {
    map.write(names, held, output);
  }
}
