package io.mayhap.bench.filters;

import io.mayhap.FilterOptions;
import io.mayhap.StoreBuilder;
import io.mayhap.StoreInfo;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.fastfilter.xor.Xor8;

/**
 * The segments of a database, which share out {@link Keys#members} between them.
 *
 * @param largest their sizes are spread evenly on a log scale, from {@link #SMALLEST} up to this
 */
public record Segments(int count, int largest) {
  /** The keys in the first segment. */
  public static final int SMALLEST = 100;

  /** Returns each segment's name, in their order. */
  public String[] names() {
    return IntStream.range(0, count).mapToObj(Segments::name).toArray(String[]::new);
  }

  /** Returns one segment's name. */
  public static String name(int segment) {
    return "segment-%06d".formatted(segment);
  }

  /** Returns the number of keys in all the segments. */
  public long totalKeys() {
    return IntStream.range(0, count).mapToLong(this::size).sum();
  }

  /** Returns each segment's keys. */
  public long[][] keys() {
    long[][] keys = new long[count][];
    long first = 0;
    for (int segment = 0; segment < count; segment++) {
      keys[segment] = LongStream.range(first, first + size(segment)).map(Keys::member).toArray();
      first += keys[segment].length;
    }
    return keys;
  }

  /** Returns the store: of numbers for {@code u64}, or else of text. */
  public Path file(KeyType keyType) throws IOException {
    return Cache.file(
        "store-%s-%d-%d.mayhap".formatted(keyType, count, largest),
        file -> build(names(), keys(), keyType, file));
  }

  /** Returns the peer: a filter for each segment. */
  public static Xor8[] xorFilters(long[][] keys) {
    return Arrays.stream(keys).map(Xor8::construct).toArray(Xor8[]::new);
  }

  /** Builds and publishes a store of default filters, on one thread as the peers do. */
  public static StoreInfo build(String[] names, long[][] keys, KeyType keyType, Path file)
      throws IOException {
    FilterOptions options = Mayhap.DEFAULT.options(keyType).withThreads(1);
    try (var store = StoreBuilder.to(file)) {
      for (int segment = 0; segment < names.length; segment++) {
        long[] own = keys[segment];
        store.add(
            names[segment],
            options,
            sink -> {
              if (keyType == KeyType.U64) {
                sink.addAll(own);
              } else {
                sink.addAll(Arrays.stream(own).mapToObj(Keys::text));
              }
            });
      }
      return store.finish();
    }
  }

  private long size(int segment) {
    return Math.round(SMALLEST * Math.pow((double) largest / SMALLEST, segment / (count - 1.0)));
  }
}
