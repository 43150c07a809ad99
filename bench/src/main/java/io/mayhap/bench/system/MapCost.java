package io.mayhap.bench.system;

import io.mayhap.bench.filters.Holdings;
import io.mayhap.bench.filters.KeyMap;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Segments;
import java.io.IOException;
import java.lang.ref.Reference;

/** One build of a map from keys to members, and the bytes that it takes on disk and once open. */
public record MapCost(double buildSeconds, long file, long heap) {
  private static final int QUERIES = 1_000;

  /** Measures in a new JVM. */
  public static MapCost of(KeyMap map, int members, int keys) throws IOException {
    return Jvm.await(Jvm.start(Heap.FLAGS, MapCost.class, map, members, keys), MapCost.class);
  }

  /** Takes a map, and the numbers of members and keys. */
  public static void main(String[] args) throws IOException {
    KeyMap map = KeyMap.valueOf(args[0]);
    var holdings = Holdings.single(Integer.parseInt(args[1]), Integer.parseInt(args[2]));
    double seconds = build(map, holdings);
    long bytes = map.bytes(holdings);
    // The first loads the classes, which are no map's cost.
    KeyMap.Which first = openAndAsk(map, holdings);
    long before = Heap.liveBytes();
    KeyMap.Which second = openAndAsk(map, holdings);
    try {
      Jvm.reply(new MapCost(seconds, bytes, Heap.liveBytes() - before));
    } finally {
      Reference.reachabilityFence(first);
      Reference.reachabilityFence(second);
    }
  }

  private static double build(KeyMap map, Holdings holdings) throws IOException {
    String[] names = holdings.names();
    long[][] keys = holdings.byMember();
    long start = System.nanoTime();
    map.write(names, keys, map.path(holdings));
    return (System.nanoTime() - start) / 1e9;
  }

  private static KeyMap.Which openAndAsk(KeyMap map, Holdings holdings) throws IOException {
    KeyMap.Which which = map.open(holdings);
    for (int key = 0; key < QUERIES; key++) {
      if (!which.of(Keys.member(key)).contains(Segments.name(key % holdings.members()))) {
        throw new IllegalStateException(map + " lost a key");
      }
    }
    return which;
  }
}
