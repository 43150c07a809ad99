package io.mayhap.vectors.kit;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterOptions;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.plain.Query;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/** How one golden file is made, and what it is asked. */
public final class GoldenRecipe {
  final String name;
  final String about;
  final FilterOptions options;
  final List<Query> listed = new ArrayList<>();
  final List<Query> present = new ArrayList<>();
  final List<Query> absent = new ArrayList<>();
  final List<Query> errors = new ArrayList<>();
  final List<String> paths = new ArrayList<>();

  /** The integers from 1 to this are members too. */
  int counted;

  /** Gives as many keys of the file's type as it takes to find false positives. */
  LongFunction<Query> strangers = i -> new Query.Int(Golden.FIRST_STRANGER + i);

  /** Makes a layout that is legal, but that the writer reaches only in a huge file. */
  UnaryOperator<byte[]> edit;

  GoldenRecipe(String name, String about, FilterOptions options) {
    this.name = name;
    this.about = about;
    this.options = options;
    if (options.keyType() != KeyType.U64) {
      strangers = i -> new Query.Text("stranger " + i);
      errors.add(new Query.Int(1));
    }
  }

  public static FilterOptions u64(Family family) {
    return FilterOptions.of(KeyType.U64).withFamily(family);
  }

  /** A filter of the integers from 1 to {@code count}. */
  public static byte[] counting(FilterOptions options, int count) {
    return new GoldenRecipe("", "", options).counting(count).build();
  }

  GoldenRecipe counting(int count) {
    counted = count;
    return this;
  }

  GoldenRecipe integers(LongStream keys) {
    keys.forEach(key -> listed.add(new Query.Int(key)));
    return this;
  }

  /** Here and below, a string is text, and anything else is a {@link Query} already. */
  GoldenRecipe keys(Object... keys) {
    return add(listed, keys);
  }

  /** Other spellings of the members. */
  GoldenRecipe present(Object... queries) {
    return add(present, queries);
  }

  GoldenRecipe absent(Object... queries) {
    return add(absent, queries);
  }

  GoldenRecipe errors(Object... queries) {
    return add(errors, queries);
  }

  GoldenRecipe strangers(LongFunction<Query> source) {
    strangers = source;
    return this;
  }

  /** Ways that some member's query must go, lest a change of the solver leave them untested. */
  GoldenRecipe showing(String... ways) {
    paths.addAll(List.of(ways));
    return this;
  }

  GoldenRecipe edited(UnaryOperator<byte[]> change) {
    edit = change;
    return this;
  }

  byte[] build() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (FilterBuilder builder = FilterBuilder.to(out, options)) {
      listed.forEach(key -> key.addTo(builder));
      if (counted > 0) {
        builder.addAll(LongStream.rangeClosed(1, counted));
      }
      builder.finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return edit == null ? out.toByteArray() : edit.apply(out.toByteArray());
  }

  private GoldenRecipe add(List<Query> list, Object... queries) {
    Arrays.stream(queries)
        .forEach(query -> list.add(query instanceof String s ? new Query.Text(s) : (Query) query));
    return this;
  }
}
