package io.mayhap.cli;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.FilterStore;
import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.NewerFormatException;
import io.mayhap.format.NotAFilterException;
import io.mayhap.lists.KeyList;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a build's keys are: what the options say, or else what those of the filter it replaces were,
 * since a server that reloads the file would turn down any others. Failing both, the list shows it.
 *
 * @param settled null if it is left to the list
 * @param ignoreCase as the options say, for a list that proposes text
 * @param isKept whether they are the old filter's
 * @param old the filter that is replaced, if there is a sound one
 * @param isOldUnreadable whether a filter is replaced that cannot say what its keys are
 */
record KeyChoice(
    @Nullable FilterOptions settled,
    @Nullable Boolean ignoreCase,
    boolean isKept,
    @Nullable FilterInfo old,
    boolean isOldUnreadable) {

  /** What the options say of the keys. Null is an option that was not given. */
  record Named(
      @Nullable KeyType type,
      @Nullable Digest digest,
      boolean hasCounts,
      @Nullable Boolean ignoreCase,
      @Nullable Boolean subdomains) {
    Named {
      if (Boolean.TRUE.equals(subdomains)) {
        if (type != null && type != KeyType.HOST) {
          throw new IllegalArgumentException(
              "--subdomains is for hosts, not for --key-type " + type);
        }
        type = KeyType.HOST;
      }
      if ((digest != null || hasCounts) && type != null && type != KeyType.HEX) {
        throw new IllegalArgumentException(
            "--digest and counts are for lists of digests, not for %s keys".formatted(type));
      }
    }
  }

  static KeyChoice of(Path output, Named named) throws IOException {
    KeyType type = named.type();
    boolean isNamed = type != null || named.digest() != null;
    FilterInfo old = headerOf(output, isNamed);
    boolean isOldUnreadable = old == null && Files.isRegularFile(output) && Files.size(output) > 0;
    if (type == KeyType.HOST
        || (!isNamed && !named.hasCounts() && old != null && old.keyType() == KeyType.HOST)) {
      return ofHosts(output, named, old, isOldUnreadable);
    }
    return ofOthers(named, old, isOldUnreadable);
  }

  /** Naming the type says how to read the list, and not that subdomains should now pass. */
  private static KeyChoice ofHosts(
      Path output, Named named, @Nullable FilterInfo old, boolean isOldUnreadable)
      throws IOException {
    if (Boolean.FALSE.equals(named.ignoreCase())) {
      throw new IllegalArgumentException(
          "hosts always ignore case; for --no-ignore-case, add --key-type text");
    }
    Boolean subdomains = named.subdomains();
    boolean keepsSubdomains =
        subdomains == null && old != null && old.keyType() == KeyType.HOST && hasSubdomains(output);
    return new KeyChoice(
        FilterOptions.of(KeyType.HOST)
            .withSubdomains(keepsSubdomains || Boolean.TRUE.equals(subdomains)),
        null,
        keepsSubdomains || (named.type() == null && subdomains == null),
        old,
        isOldUnreadable);
  }

  private static boolean hasSubdomains(Path output) throws IOException {
    try {
      if (FilterStore.isStore(output)) {
        try (FilterStore old = FilterStore.openLazily(output)) {
          return old.member(old.names().getFirst()).subdomains();
        }
      }
      try (FilterFile old = FilterFile.openLazily(output)) {
        return old.subdomains();
      }
    } catch (DamagedFilterException | UncheckedIOException e) {
      throw new IOException(
          output
              + ": it is too damaged to show how it was built; to replace it, give --subdomains or --no-subdomains",
          e);
    }
  }

  private static KeyChoice ofOthers(
      Named named, @Nullable FilterInfo old, boolean isOldUnreadable) {
    KeyType type = named.type();
    Digest digest = named.digest();
    Boolean namedCase = named.ignoreCase();
    boolean digests = digest != null || named.hasCounts();
    boolean isNamed = type != null || digest != null;
    // Naming text says how to read the list, and not that letter case should now count.
    boolean wasFolded =
        old != null
            && old.keyType() == KeyType.TEXT
            && old.ignoreCase()
            && !digests
            && (type == null || type == KeyType.TEXT);
    boolean ignoreCase = namedCase == null ? wasFolded : namedCase;
    if (!isNamed && old != null && (!named.hasCounts() || old.keyType() == KeyType.HEX)) {
      return new KeyChoice(keysOf(old, ignoreCase), null, true, old, false);
    }
    if (!isNamed && !digests) {
      return new KeyChoice(null, namedCase, false, old, isOldUnreadable);
    }
    FilterOptions options =
        FilterOptions.of(type == null ? KeyType.HEX : type).withIgnoreCase(ignoreCase);
    return new KeyChoice(
        digest == null ? options : options.withDigest(digest),
        null,
        wasFolded && namedCase == null,
        old,
        isOldUnreadable);
  }

  FilterOptions options(KeyType suggested) {
    return settled == null
        ? FilterOptions.of(suggested)
            .withIgnoreCase(suggested == KeyType.TEXT && Boolean.TRUE.equals(ignoreCase))
        : settled;
  }

  /** Bare names and addresses are text if an option is for text, or is one that hosts refuse. */
  KeyList applyTo(KeyList list, UnaryOperator<FilterOptions> otherOptions) throws IOException {
    if (settled != null || ignoreCase != null) {
      return list.withNamesAsText(true);
    }
    try {
      FilterBuilder.to(OutputStream.nullOutputStream(), otherOptions.apply(options(KeyType.HOST)))
          .close();
      return list;
    } catch (IllegalArgumentException refused) {
      return list.withNamesAsText(true);
    }
  }

  private static FilterOptions keysOf(FilterInfo old, boolean ignoreCase) {
    if (ignoreCase && old.keyType() != KeyType.TEXT) {
      throw new IllegalArgumentException(
          "only text keys can ignore case, and the filter to be replaced has %s keys; to change that, add --key-type text"
              .formatted(old.keyType()));
    }
    FilterOptions options = FilterOptions.of(old.keyType()).withIgnoreCase(ignoreCase);
    return old.digest().map(options::withDigest).orElse(options).withKeyLength(old.keyLength());
  }

  /** A damaged filter must be replaceable. The builder itself refuses what is no filter at all. */
  private static @Nullable FilterInfo headerOf(Path output, boolean isTypeNamed)
      throws IOException {
    try {
      if (!Files.isRegularFile(output)) {
        return null;
      }
      if (!FilterStore.isStore(output)) {
        return FilterFile.readInfo(output);
      }
      try (FilterStore old = FilterStore.openLazily(output)) {
        return old.filters().isEmpty() ? null : old.filters().getFirst();
      }
    } catch (DamagedFilterException | NotAFilterException | UncheckedIOException e) {
      return null;
    } catch (NewerFormatException e) {
      if (isTypeNamed) {
        return null;
      }
      throw new IOException(
          output
              + ": a newer release wrote it, so its key type is unknown; to replace it, give --key-type",
          e);
    }
  }
}
