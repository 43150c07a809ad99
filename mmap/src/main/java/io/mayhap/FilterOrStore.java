package io.mayhap;

import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NotAFilterException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.open.ParsedFile;
import io.mayhap.internal.shrinking.KeyCount;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** An open file of either kind, for fetching and signing, which take both. */
sealed interface FilterOrStore extends AutoCloseable {
  /** Verifies all of it. */
  static FilterOrStore wrap(MemorySegment bytes, String name) throws FilterFormatException {
    try {
      return new OfFilter(FilterFile.wrap(bytes, name));
    } catch (NotAFilterException e) {
      if (!e.isOtherKind()) {
        throw e;
      }
      return new OfStore(FilterStore.wrap(bytes, name));
    }
  }

  static FilterOrStore openLazily(Path path) throws IOException {
    return FilterStore.isStore(path)
        ? new OfStore(FilterStore.openLazily(path))
        : new OfFilter(FilterFile.openLazily(path));
  }

  default ParsedFile parsed() {
    return switch (this) {
      case OfFilter(FilterFile filter) -> filter.evaluator.parsed;
      case OfStore(FilterStore store) -> store.parsed();
    };
  }

  default Container container() {
    return parsed().container();
  }

  default KeyCount keys() {
    List<FilterInfo> filters =
        switch (this) {
          case OfFilter(FilterFile filter) -> List.of(filter.info());
          case OfStore(FilterStore store) -> store.filters();
        };
    return filters.stream().map(FilterOrStore::count).reduce(KeyCount::plus).orElse(KeyCount.NONE);
  }

  /** Why those who follow this file would turn down the next. */
  default Optional<String> misfit(FilterOrStore next) {
    return switch (this) {
      case OfFilter old ->
          next instanceof OfFilter other
              ? new FollowedFilters().misfit(old.filter, other.filter)
              : Optional.of("expected a filter, found a store");
      case OfStore old ->
          next instanceof OfStore other
              ? new FollowedStores().misfit(old.store, other.store)
              : Optional.of("expected a store, found a filter");
    };
  }

  @Override
  default void close() {
    parsed().file().close();
  }

  private static KeyCount count(FilterInfo info) {
    return KeyCount.of(info.keyType(), info.keys(), info.addedKeys(), info.exceptedKeys());
  }

  record OfFilter(FilterFile filter) implements FilterOrStore {}

  record OfStore(FilterStore store) implements FilterOrStore {}
}
