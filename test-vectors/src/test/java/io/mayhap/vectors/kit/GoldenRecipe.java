package io.mayhap.vectors.kit;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterOptions;
import io.mayhap.FilterUpdate;
import io.mayhap.KeySink;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.plain.Query;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** How one golden file is made, and what it is asked. */
public final class GoldenRecipe {
  record Update(List<Query> additions, List<Query> removals) {}

  final String name;
  final String about;
  final FilterOptions options;
  final List<Query> listed = new ArrayList<>();
  final List<Query> present = new ArrayList<>();
  final List<Query> absent = new ArrayList<>();
  final List<Query> errors = new ArrayList<>();
  final List<String> paths = new ArrayList<>();
  final List<Query> exceptions = new ArrayList<>();
  final List<Update> updates = new ArrayList<>();

  /** The keys of the universe that are no members, or null if there is none. */
  List<Query> others;

  private final List<String> entries = new ArrayList<>();
  private final List<String> allowed = new ArrayList<>();
  private Path start;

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
      String prefix = options.keyType() == KeyType.HOST ? "stranger-" : "stranger ";
      strangers = i -> new Query.Text(prefix + i);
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

  /** Entries of a host file that are no queries, or whose answers other rules overrule. */
  GoldenRecipe entries(String... written) {
    entries.addAll(List.of(written));
    return this;
  }

  GoldenRecipe allowing(String... rules) {
    allowed.addAll(List.of(rules));
    return this;
  }

  GoldenRecipe except(Object... keys) {
    return add(exceptions, keys);
  }

  GoldenRecipe among(Stream<?> nonMembers) {
    others = queries(nonMembers.toList());
    return this;
  }

  /** One update, after the build and the updates so far. */
  GoldenRecipe update(List<?> additions, List<?> removals) {
    updates.add(new Update(queries(additions), queries(removals)));
    return this;
  }

  /** Takes a released file, which holds the recipe's keys, in place of a build. */
  GoldenRecipe startingFrom(Path file) {
    start = file;
    return this;
  }

  byte[] build() {
    try {
      byte[] built = start == null ? solve() : Files.readAllBytes(start);
      byte[] file = updates.isEmpty() ? built : updated(built);
      return edit == null ? file : edit.apply(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private byte[] solve() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (FilterBuilder builder = FilterBuilder.to(out, options)) {
      addTo(builder);
      if (others != null) {
        builder.universe(sink -> others.forEach(key -> key.addTo(sink)));
      }
      if (!exceptions.isEmpty()) {
        builder.except(sink -> exceptions.forEach(key -> key.addTo(sink)));
      }
      builder.finish();
    }
    return out.toByteArray();
  }

  void addTo(KeySink sink) {
    listed.forEach(key -> key.addTo(sink));
    entries.forEach(sink::add);
    allowed.forEach(sink::allow);
    if (counted > 0) {
      sink.addAll(LongStream.rangeClosed(1, counted));
    }
  }

  private byte[] updated(byte[] built) throws IOException {
    return Scratch.file(
        path -> {
          Files.write(path, built);
          for (Update update : updates) {
            try (FilterUpdate changes = FilterUpdate.of(path)) {
              update.additions().forEach(key -> key.addTo(changes.additions()));
              update.removals().forEach(key -> key.addTo(changes.removals()));
              changes.finish();
            }
          }
        });
  }

  private GoldenRecipe add(List<Query> list, Object... queries) {
    list.addAll(queries(List.of(queries)));
    return this;
  }

  static List<Query> queries(List<?> queries) {
    return queries.stream()
        .map(query -> query instanceof String s ? new Query.Text(s) : (Query) query)
        .toList();
  }
}
