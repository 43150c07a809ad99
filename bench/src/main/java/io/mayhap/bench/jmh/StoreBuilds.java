package io.mayhap.bench.jmh;

import io.mayhap.StoreInfo;
import io.mayhap.bench.filters.Adapter;
import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.filters.Segments;
import io.mayhap.options.KeyType;
import java.io.IOException;
import org.fastfilter.xor.Xor8;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The time to build a filter for each segment: ours into one store, a peer's on the heap. */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class StoreBuilds extends Publishing {
  @Param("10000")
  public int members;

  @Param({"100", "10000"})
  public int largest;

  private String[] names;
  private long[][] keys;

  @Setup
  public void makeKeys() {
    var segments = new Segments(members, largest);
    names = segments.names();
    keys = segments.keys();
  }

  @Benchmark
  public StoreInfo store() throws IOException {
    return Segments.build(names, keys, KeyType.U64, output);
  }

  @Benchmark
  public Xor8[] xor() {
    return Segments.xorFilters(keys);
  }

  @Benchmark
  public Object[] guava() throws IOException {
    Adapter guava = Contender.GUAVA.adapter();
    Object[] filters = new Object[members];
    for (int i = 0; i < members; i++) {
      filters[i] = guava.build(keys[i], 1);
    }
    return filters;
  }
}
