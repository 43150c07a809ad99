package io.mayhap.bench.filters;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/** A block list of domain names, each with all below it. They are made from {@link Keys}. */
public record BlockedNames(int count) {
  private static final List<String> ENDINGS = List.of("com", "com", "net", "org", "de", "info");
  private static final List<String> PREFIXES = List.of("www", "cdn", "ads", "static", "api", "m");

  /** Half of the names have two labels, two fifths have three, and a tenth have four. */
  private static final int[] DEPTHS = {2, 2, 2, 2, 2, 3, 3, 3, 3, 4};

  private static final int QUERY_DEPTH = 4;
  private static final int PERCENT_BLOCKED = 10;

  /** Returns the filter, which has the default options. */
  public Path file() throws IOException {
    return Cache.file(
        "names-" + count + ".mayhap",
        file -> {
          var options = FilterOptions.of(KeyType.HOST).withSubdomains(true);
          try (var builder = FilterBuilder.to(file, options)) {
            builder.addAll(names());
            builder.finish();
          }
        });
  }

  /** Returns the peer. */
  public ParentWalk hashSet() {
    HashSet<String> set = HashSet.newHashSet(count);
    names().forEach(set::add);
    return new ParentWalk(set);
  }

  /** Returns names of four labels, a tenth of which are on the list or below a name that is. */
  public String[][] queries(int batches, int batchSize) {
    return Arrays.stream(Keys.probes(count, PERCENT_BLOCKED, batches, batchSize))
        .map(
            batch ->
                Arrays.stream(batch).mapToObj(key -> name(key, QUERY_DEPTH)).toArray(String[]::new))
        .toArray(String[][]::new);
  }

  private Stream<String> names() {
    return Keys.members(count)
        .mapToObj(key -> name(key, DEPTHS[Math.floorMod(key, DEPTHS.length)]));
  }

  /** A key's deeper names lie below its shallower ones. */
  private static String name(long key, int depth) {
    String name = Long.toString(key >>> 8, Character.MAX_RADIX) + "." + pick(ENDINGS, key, 2);
    for (int label = 3; label <= depth; label++) {
      name = pick(PREFIXES, key, label) + "." + name;
    }
    return name;
  }

  private static String pick(List<String> words, long key, int label) {
    return words.get(Math.floorMod(key >> (Byte.SIZE * label), words.size()));
  }
}
