package io.mayhap;

import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NotAFilterException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.shrinking.KeyCount;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Optional;

/** A filter or a store, as a fetch sees the file that it holds and the one that it is offered. */
sealed interface FetchedFile {
  /** Verifies all of it. */
  static FetchedFile wrap(MemorySegment bytes, String name) throws FilterFormatException {
    try {
      return new OfFilter(FilterFile.wrap(bytes, name));
    } catch (NotAFilterException e) {
      if (!e.isOtherKind()) {
        throw e;
      }
      return new OfStore(FilterStore.wrap(bytes, name));
    }
  }

  static FetchedFile openLazily(Path path) throws IOException {
    return FilterStore.isStore(path)
        ? new OfStore(FilterStore.openLazily(path))
        : new OfFilter(FilterFile.openLazily(path));
  }

  FileBytes bytes();

  Container container();

  void verify() throws FilterFormatException;

  KeyCount keys();

  /** Why those who follow this file would turn down the next. */
  Optional<String> misfit(FetchedFile next);

  private static KeyCount count(FilterInfo info) {
    return KeyCount.of(info.keyType(), info.keys(), info.addedKeys(), info.exceptedKeys());
  }

  record OfFilter(FilterFile filter) implements FetchedFile {
    @Override
    public FileBytes bytes() {
      return filter.open.parsed.file();
    }

    @Override
    public Container container() {
      return filter.open.parsed.container();
    }

    @Override
    public void verify() throws FilterFormatException {
      filter.verify();
    }

    @Override
    public KeyCount keys() {
      return count(filter.info());
    }

    @Override
    public Optional<String> misfit(FetchedFile next) {
      return next instanceof OfFilter other
          ? new ReloadingFilter.Filters(false).misfit(filter, other.filter)
          : Optional.of("expected a filter, found a store");
    }
  }

  record OfStore(FilterStore store) implements FetchedFile {
    @Override
    public FileBytes bytes() {
      return store.parsed().file();
    }

    @Override
    public Container container() {
      return store.parsed().container();
    }

    @Override
    public void verify() throws FilterFormatException {
      store.verify();
    }

    @Override
    public KeyCount keys() {
      return store.filters().stream().map(FetchedFile::count).reduce(KeyCount.NONE, KeyCount::plus);
    }

    @Override
    public Optional<String> misfit(FetchedFile next) {
      return next instanceof OfStore other
          ? new FollowedStores(false).misfit(store, other.store)
          : Optional.of("expected a store, found a filter");
    }
  }
}
