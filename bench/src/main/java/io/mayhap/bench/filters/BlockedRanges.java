package io.mayhap.bench.filters;

import com.google.common.net.InetAddresses;
import io.mayhap.FilterBuilder;
import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** A block list of up to 160,000 IPv4 ranges: single addresses, prefixes, and from-to ranges. */
public record BlockedRanges(int count) {
  /** Published lists hold these reserved networks, and they make a query try the short prefixes. */
  private static final List<Range> WIDE =
      List.of(
          Range.prefix(0x0a000000L, 8),
          Range.prefix(0xac100000L, 12),
          Range.prefix(0xc0a80000L, 16),
          Range.prefix(0xe0000000L, 3));

  // Each other range lies in a slot of its own, between the first two wide ones.
  private static final long FIRST_SLOT = 0x0b000000L;
  private static final int SLOT_BITS = 14;
  private static final int SLOTS = 160_000;

  private static final int PERCENT_BLOCKED = 10;

  private record Range(long first, long last) {
    static Range prefix(long address, int length) {
      long size = 1L << (Integer.SIZE - length);
      return new Range(address & -size, address | (size - 1));
    }

    String entry() {
      return address(first).getHostAddress() + "-" + address(last).getHostAddress();
    }
  }

  /** Returns the filter, which has the default options. */
  public Path file() throws IOException {
    return Cache.file(
        "ranges-" + count + ".mayhap",
        file -> {
          try (var builder = FilterBuilder.to(file, FilterOptions.of(KeyType.HOST))) {
            builder.addAll(ranges().stream().map(Range::entry));
            builder.finish();
          }
        });
  }

  /** Returns the peer. */
  public RangeMap treeMap() {
    TreeMap<Long, Long> map = new TreeMap<>();
    ranges().forEach(range -> map.put(range.first(), range.last()));
    return new RangeMap(map);
  }

  /** Returns addresses of which a tenth lie in a random range, and the rest anywhere else. */
  public InetAddress[][] queries(int batches, int batchSize) {
    List<Range> ranges = ranges();
    RangeMap map = treeMap();
    var random = new SplittableRandom(2);
    var others =
        random.split().longs(0, 1L << Integer.SIZE).filter(any -> !map.blocks(any)).iterator();
    InetAddress[][] queries = new InetAddress[batches][batchSize];
    for (InetAddress[] batch : queries) {
      for (int i = 0; i < batch.length; i++) {
        Range range = ranges.get(random.nextInt(ranges.size()));
        boolean blocked = random.nextInt(100) < PERCENT_BLOCKED;
        batch[i] =
            address(blocked ? random.nextLong(range.first(), range.last() + 1) : others.nextLong());
      }
    }
    return queries;
  }

  private List<Range> ranges() {
    var random = new SplittableRandom(1);
    List<Range> ranges = new ArrayList<>(WIDE);
    for (long i = 0; ranges.size() < count; i++) {
      long slot = FIRST_SLOT + ((i * SLOTS / count) << SLOT_BITS);
      long one = slot + random.nextInt(1 << SLOT_BITS);
      long other = slot + random.nextInt(1 << SLOT_BITS);
      ranges.add(
          switch (random.nextInt(5)) {
            case 0, 1 -> new Range(one, one);
            case 2, 3 -> Range.prefix(one, random.nextInt(Integer.SIZE - SLOT_BITS, Integer.SIZE));
            default -> new Range(Math.min(one, other), Math.max(one, other));
          });
    }
    return ranges;
  }

  private static InetAddress address(long address) {
    return InetAddresses.fromInteger((int) address);
  }
}
