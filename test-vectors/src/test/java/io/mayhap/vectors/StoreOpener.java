package io.mayhap.vectors;

import io.mayhap.FilterStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;

/** Every way to open a store. */
enum StoreOpener {
  OPEN,
  OPEN_LAZILY,
  LOAD;

  static Set<StoreOpener> eager() {
    return EnumSet.complementOf(EnumSet.of(OPEN_LAZILY));
  }

  FilterStore open(Path path) throws IOException {
    return switch (this) {
      case OPEN -> FilterStore.open(path);
      case OPEN_LAZILY -> FilterStore.openLazily(path);
      case LOAD -> FilterStore.load(path);
    };
  }
}
