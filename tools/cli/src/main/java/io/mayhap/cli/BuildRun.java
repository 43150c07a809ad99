package io.mayhap.cli;

import static java.util.Objects.requireNonNull;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.FilterStore;
import io.mayhap.SharedBuilder;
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
  private final boolean isStore;
  private final KeyChoice keys;
  private final @Nullable Long minKeys;
  private final UnaryOperator<FilterOptions> otherOptions;
  private final SideLists excepts;
  private final SideLists universe;
  private final ProgressBar progress;
  private volatile @Nullable FilterBuilder builder;
  private volatile @Nullable SharedBuilder storeBuilder;
  private volatile boolean takesHosts;

  BuildRun(
      Path output,
      boolean isStore,
      KeyChoice keys,
      @Nullable Long minKeys,
      UnaryOperator<FilterOptions> otherOptions,
      SideLists excepts,
      SideLists universe,
      ProgressBar progress) {
    this.output = output;
    this.isStore = isStore;
    this.keys = keys;
    this.minKeys = minKeys;
    this.otherOptions = otherOptions;
    this.excepts = excepts;
    this.universe = universe;
    this.progress = progress;
  }

  /** Returns the closing line. */
  String run(KeyList list) throws IOException {
    ListSummary added = add(list.withProgress(progress));
    MinKeys ofList = rule(false);
    long entries = added.keys() + added.otherSpellings();
    // A range is many keys, so only the builder can count those of hosts.
    if (excepts.any() && !takesHosts && entries < ofList.fewest()) {
      throw ofList.refusal(output, entries, added, false);
    }
    try {
      if (universe.any()) {
        // It gives no keys, and runs when the others have been read.
        requireNonNull(builder)
            .universe(none -> MinKeys.checkUniverse(minKeys, keys.old(), universe.keys(), output));
      }
      if (!isStore) {
        FilterInfo info = requireNonNull(builder).finish(progress);
        return ClosingLine.ofBuild(
            output, info, null, added, excepts.summaries(), universe.summaries(), keys);
      }
      Path written = Outputs.lasting(output);
      requireNonNull(storeBuilder).finish(progress);
      try (FilterStore store = FilterStore.openLazily(written)) {
        FilterInfo info = store.filters().isEmpty() ? null : store.filters().getFirst();
        return info == null
            ? ClosingLine.line(output, "0 members")
            : ClosingLine.ofBuild(
                output, info, store, added, excepts.summaries(), universe.summaries(), keys);
      }
    } catch (TooFewKeysException e) {
      throw rule(excepts.any()).refusal(output, e.keys(), added, excepts.any());
    } catch (IllegalStateException e) {
      throw new IOException(output + " was not written: " + e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    Closeable started = isStore ? storeBuilder : builder;
    if (started != null) {
      started.close();
    }
  }

  private ListSummary add(KeyList list) throws IOException {
    FilterOptions settled = keys.settled();
    if (settled == null) {
      return isStore ? list.addMembersTo(this::startStore) : list.addTo(this::start);
    }
    try {
      KeyType type = settled.keyType();
      return isStore ? list.addMembersTo(startStore(type)) : list.addTo(start(type));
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
    FilterBuilder started = FilterBuilder.to(output, options(type));
    builder = started;
    try {
      universe.giveTo(started::universe, started.options(), progress);
    } catch (IllegalArgumentException e) {
      throw takesHosts
          ? new IllegalArgumentException(e.getMessage() + ", with --key-type text", e)
          : e;
    }
    excepts.giveTo(started::except, started.options(), progress);
    return started;
  }

  private SharedBuilder startStore(KeyType type) throws IOException {
    SharedBuilder started = SharedBuilder.to(output, options(type));
    storeBuilder = started;
    excepts.giveTo(started::except, started.options(), progress);
    return started;
  }

  private FilterOptions options(KeyType type) throws IOException {
    takesHosts = type == KeyType.HOST;
    return otherOptions.apply(keys.options(type)).withMinKeys(rule(excepts.any()).fewest());
  }

  private MinKeys rule(boolean lessExceptions) throws IOException {
    if (isStore && keys.old() != null) {
      return MinKeys.ofStore(minKeys, output, lessExceptions);
    }
    return lessExceptions
        ? MinKeys.ofMatching(minKeys, keys.old())
        : MinKeys.ofListed(minKeys, keys.old());
  }
}
