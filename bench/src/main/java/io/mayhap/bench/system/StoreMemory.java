package io.mayhap.bench.system;

import io.mayhap.FilterStore;
import io.mayhap.bench.filters.Cache;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Segments;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.fastfilter.xor.Xor8;

/**
 * What a store takes once all its members were asked, and what Xor8 filters of the same keys take.
 * All but the mappings are bytes.
 */
public record StoreMemory(long file, long heap, long mappings, long xorArrays, long xorHeap) {
  /** Measures in a new JVM. */
  public static StoreMemory of(Segments segments) throws IOException {
    segments.file(KeyType.U64);
    firstToOpen(segments);
    return Jvm.await(
        Jvm.start(Heap.FLAGS, StoreMemory.class, segments.count(), segments.largest()),
        StoreMemory.class);
  }

  /** Takes the number of segments and the size of the largest. */
  public static void main(String[] args) throws IOException {
    var segments = new Segments(Integer.parseInt(args[0]), Integer.parseInt(args[1]));
    try (var store = FilterStore.open(firstToOpen(segments))) {
      askAll(store);
    }
    long bare = Heap.liveBytes();
    try (var store = FilterStore.open(segments.file(KeyType.U64))) {
      askAll(store);
      long withStore = Heap.liveBytes();
      Xor8[] filters = Segments.xorFilters(segments.keys());
      long withBoth = Heap.liveBytes();
      Jvm.reply(
          new StoreMemory(
              store.info().fileBytes(),
              withStore - bare,
              Proc.mappingsUnder(Cache.folder()),
              Arrays.stream(filters).mapToLong(filter -> filter.getBitCount() / Byte.SIZE).sum(),
              withBoth - withStore));
    }
  }

  /** A store of two members, which loads the classes: they are no member's cost. */
  private static Path firstToOpen(Segments segments) throws IOException {
    return new Segments(2, segments.largest()).file(KeyType.U64);
  }

  /** Asks the members both together and one by one. */
  private static void askAll(FilterStore store) {
    long key = Keys.member(0);
    var oneByOne = store.names().stream().filter(name -> store.member(name).mayContain(key));
    if (!oneByOne.toList().equals(store.which(key))) {
      throw new IllegalStateException("the members answer otherwise together than one by one");
    }
  }
}
