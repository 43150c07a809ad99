package io.mayhap.cli;

import static java.util.Objects.requireNonNull;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.TooFewKeysException;
import io.mayhap.lists.KeyList;
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.ListSummary;
import io.mayhap.options.KeyType;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run of {@code mayhap build}. */
final class BuildRun implements Closeable {
  private final Path output;
  private final KeyChoice keys;
  private final @Nullable Long minKeys;
  private final UnaryOperator<FilterOptions> otherOptions;
  private final ExceptLists excepts;
  private final ProgressBar progress;
  private volatile @Nullable FilterBuilder builder;

  BuildRun(
      Path output,
      KeyChoice keys,
      @Nullable Long minKeys,
      UnaryOperator<FilterOptions> otherOptions,
      ExceptLists excepts,
      ProgressBar progress) {
    this.output = output;
    this.keys = keys;
    this.minKeys = minKeys;
    this.otherOptions = otherOptions;
    this.excepts = excepts;
    this.progress = progress;
  }

  /** Returns the closing line. */
  String run(KeyList list) throws IOException {
    ListSummary added = add(list.withProgress(progress));
    MinKeys ofList = MinKeys.ofListed(minKeys, keys.old());
    long entries = added.keys() + added.otherSpellings();
    // A range is many keys, so only the builder can count those of hosts.
    if (excepts.any() && !takesHosts() && entries < ofList.fewest()) {
      throw ofList.refusal(output, entries, added, false);
    }
    try {
      FilterInfo info = requireNonNull(builder).finish(progress);
      return ClosingLine.ofBuild(output, info, added, excepts.summaries(), keys);
    } catch (TooFewKeysException e) {
      throw rule().refusal(output, e.keys(), added, excepts.any());
    } catch (IllegalStateException e) {
      throw new IOException(output + " was not written: " + e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    FilterBuilder started = builder;
    if (started != null) {
      started.close();
    }
  }

  private ListSummary add(KeyList list) throws IOException {
    FilterOptions settled = keys.settled();
    if (settled == null) {
      return list.addTo(this::start);
    }
    try {
      return list.addTo(start(settled.keyType()));
    } catch (ListException e) {
      if (!keys.isKept() || settled.keyType() == KeyType.TEXT) {
        throw e;
      }
      throw new IOException(
          "%s (%s has %s keys, which a rebuild keeps unless it is given --key-type)"
              .formatted(Wording.USUAL.of(e), output, settled.keyType()),
          e);
    }
  }

  private FilterBuilder start(KeyType type) throws IOException {
    FilterBuilder started =
        FilterBuilder.to(
            output, otherOptions.apply(keys.options(type)).withMinKeys(rule().fewest()));
    builder = started;
    excepts.giveTo(started::except, started.options(), progress);
    return started;
  }

  private MinKeys rule() {
    return excepts.any()
        ? MinKeys.ofMatching(minKeys, keys.old())
        : MinKeys.ofListed(minKeys, keys.old());
  }

  private boolean takesHosts() {
    return requireNonNull(builder).options().keyType() == KeyType.HOST;
  }
}
