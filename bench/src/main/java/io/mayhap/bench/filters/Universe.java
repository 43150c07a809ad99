package io.mayhap.bench.filters;

import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import io.mayhap.FilterBuilder;
import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** All the keys that can be asked, of which the first are members, and exact filters of them. */
public record Universe(int members, int oneIn) {
  private static final FilterOptions U64 = FilterOptions.of(KeyType.U64);

  /** Returns the bits a member that any exact answer needs. */
  public double bound() {
    return (Math.log(oneIn) - (oneIn - 1) * Math.log1p(-1.0 / oneIn)) / Math.log(2);
  }

  /** Returns batches of random keys of the universe. */
  public long[][] probes(int batches, int batchSize) {
    var random = new SplittableRandom(1);
    long[][] probes = new long[batches][];
    Arrays.setAll(probes, i -> random.longs(batchSize, 0, size()).map(Keys::member).toArray());
    return probes;
  }

  /** Returns the filter that is built with the universe. */
  public Path exact() throws IOException {
    return file("exact", U64, builder -> builder.universe(sink -> sink.addAll(others())));
  }

  /** Returns the filter that has the other keys as exceptions. */
  public Path excepting(int bits) throws IOException {
    return file(
        "except" + bits,
        U64.withBits(bits),
        builder -> builder.except(sink -> sink.addAll(others())));
  }

  /** Returns the bits at which a further one would cost more than the exceptions that it spares. */
  public int bestBitsForExceptions() {
    return Integer.SIZE - Integer.numberOfLeadingZeros((oneIn - 1) * Long.SIZE / 2);
  }

  /** Returns a filter of the members that is not exact. */
  public Path plain(int bits) throws IOException {
    return file("plain" + bits, U64.withBits(bits), builder -> {});
  }

  /** Returns the peer, with the rates that CRLite's authors derive. */
  public Cascade cascade() {
    List<BloomFilter<Long>> levels = new ArrayList<>();
    long[] held = Keys.members(members).toArray();
    LongStream against = others();
    for (double rate = Math.sqrt(0.5) / (oneIn - 1); held.length > 0; rate = 0.5) {
      int depth = levels.size();
      BloomFilter<Long> level = BloomFilter.create(Funnels.longFunnel(), held.length, rate);
      Arrays.stream(held).forEach(key -> level.put(key + depth));
      levels.add(level);
      long[] passing = against.parallel().filter(key -> level.mightContain(key + depth)).toArray();
      against = Arrays.stream(held);
      held = passing;
    }
    return new Cascade(levels);
  }

  /** Each level after the first holds the keys that the level before passes wrongly. */
  public record Cascade(List<BloomFilter<Long>> levels) {
    public boolean contains(long key) {
      int depth = 0;
      while (depth < levels.size() && levels.get(depth).mightContain(key + depth)) {
        depth++;
      }
      return depth % 2 == 1;
    }

    public long bytes() {
      return levels.stream().mapToLong(BloomFilter::serializedSize).sum();
    }
  }

  private long size() {
    return (long) members * oneIn;
  }

  private LongStream others() {
    return LongStream.range(members, size()).map(Keys::member);
  }

  private Path file(String kind, FilterOptions options, Consumer<FilterBuilder> more)
      throws IOException {
    return Cache.file(
        "universe-%s-%d-%d.mayhap".formatted(kind, members, oneIn),
        file -> {
          try (var builder = FilterBuilder.to(file, options)) {
            builder.addAll(Keys.members(members));
            more.accept(builder);
            builder.finish();
          }
        });
  }
}
