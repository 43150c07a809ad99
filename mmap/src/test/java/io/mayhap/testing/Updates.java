package io.mayhap.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.FilterUpdate;
import io.mayhap.KeyBatch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Short ways to build and update filters of written keys. */
public final class Updates {
  private Updates() {}

  public static FilterInfo build(
      Path path, FilterOptions options, Iterable<String> keys, Iterable<String> except)
      throws IOException {
    try (FilterBuilder builder = FilterBuilder.to(path, options)) {
      builder.addAll(keys);
      builder.except(except);
      return builder.finish();
    }
  }

  public static FilterInfo update(Path path, Iterable<String> added, Iterable<String> removed)
      throws IOException {
    try (FilterUpdate update = FilterUpdate.of(path)) {
      update.additions().addAll(added);
      update.removals().addAll(removed);
      return update.finish();
    }
  }

  /** The queries that pass, which every way to ask must agree on. */
  public static List<String> passing(Path path, List<String> queries) throws IOException {
    try (FilterFile open = FilterFile.open(path);
        FilterFile lazy = FilterFile.openLazily(path)) {
      List<String> passing = passing(open, queries);
      assertThat(passing(lazy, queries)).as("lazily").isEqualTo(passing);
      return passing;
    }
  }

  public static List<String> passing(FilterFile filter, List<String> queries) {
    boolean[] inArray = new boolean[queries.size()];
    boolean[] inBatch = new boolean[queries.size()];
    KeyBatch batch = filter.newBatch();
    for (String query : queries) {
      byte[] padded = ("x" + query + "x").getBytes(UTF_8);
      batch.addUtf8(padded, 1, padded.length - 2);
    }
    filter.mayContain(batch, inBatch);
    filter.mayContain(queries.toArray(String[]::new), inArray);
    List<String> passing = new ArrayList<>();
    for (int i = 0; i < queries.size(); i++) {
      String query = queries.get(i);
      byte[] padded = ("x" + query + "x").getBytes(UTF_8);
      boolean passes = filter.mayContain(query);
      if (inArray[i] != passes
          || inBatch[i] != passes
          || filter.mayContainUtf8(padded, 1, padded.length - 2) != passes
          || filter.mayContain(filter.encode(query)) != passes) {
        throw new AssertionError("the ways to ask disagree on " + query);
      }
      if (passes) {
        passing.add(query);
      }
    }
    return passing;
  }
}
