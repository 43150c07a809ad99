package io.mayhap.bench.filters;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterInfo;
import io.mayhap.FilterUpdate;
import io.mayhap.KeySink;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Changes to the default filter of {@link Keys#members}.
 *
 * @param each how many of its first members are removed, and how many after its last are added
 */
public record Changes(KeyType keyType, int keys, int each) {
  /** Adds 1% and removes 1%. */
  public static Changes onePercent(KeyType keyType, int keys) {
    return new Changes(keyType, keys, keys / 100);
  }

  /** Adds 500 keys and removes 500. */
  public static Changes thousand(KeyType keyType, int keys) {
    return new Changes(keyType, keys, 500);
  }

  /** Returns the file as it was built. */
  public Path before() throws IOException {
    return Mayhap.DEFAULT.file(keyType, keys);
  }

  /** Returns the file after an update. */
  public Path updated() throws IOException {
    return Cache.file(fileName("updated"), this::updateTo);
  }

  /** Returns a new build from the changed list. */
  public Path rebuilt() throws IOException {
    return Cache.file(
        fileName("rebuilt"),
        file -> {
          try (var builder = FilterBuilder.to(file, Mayhap.DEFAULT.options(keyType))) {
            add(builder, each, keys + each);
            builder.finish();
          }
        });
  }

  /** Publishes the updated file at another path, so that the same update can be made again. */
  public FilterInfo updateTo(Path output) throws IOException {
    try (var update = FilterUpdate.of(before(), output)) {
      add(update.removals(), 0, each);
      add(update.additions(), keys, keys + each);
      return update.finish();
    }
  }

  private void add(KeySink sink, int from, int to) {
    for (int index = from; index < to; index++) {
      if (keyType == KeyType.U64) {
        sink.add(Keys.member(index));
      } else {
        sink.add(Keys.text(Keys.member(index)));
      }
    }
  }

  private String fileName(String how) {
    return "%s-%s-%d-%d.mayhap".formatted(how, keyType, keys, each);
  }
}
