package io.mayhap.cli;

import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** What several commands need of a store, with refusals in the command line's words. */
final class Stores {
  private Stores() {}

  static FilterFile member(FilterStore store, Path file, String name) throws IOException {
    if (!store.hasMember(name)) {
      throw new IOException(
          "%s: it has no member called '%s'; mayhap inspect lists its members"
              .formatted(file, name));
    }
    return store.member(name);
  }

  static IOException neededBy(String option, Path filter) {
    return new IOException(
        "%s: it is one filter, and %s is for a store; leave that out, or make a store with mayhap pack"
            .formatted(filter, option));
  }

  /** Why the members cannot all be asked about one key, if they cannot. */
  static Optional<String> mismatch(FilterStore store) {
    return store.oddMember().map(odd -> mismatch(store, store.names().getFirst(), odd));
  }

  private static String mismatch(FilterStore store, String usual, String odd) {
    return "the keys of '%s' (%s) are not those of '%s' (%s), so ask one member at a time with --in NAME, or build them alike"
        .formatted(
            odd,
            Inspection.keyType(store.member(odd).info(), false),
            usual,
            Inspection.keyType(store.member(usual).info(), false));
  }
}
