package io.mayhap.cli;

import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.NewerFormatException;
import io.mayhap.format.NotAFilterException;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a build's keys are: what the options say, or else what those of the filter it replaces were,
 * since a server that reloads the file would turn down any others. Failing both, the list shows it.
 *
 * @param settled null if it is left to the list
 * @param isKept whether they are the old filter's
 * @param old the filter that is replaced, if there is a sound one
 */
record KeyChoice(@Nullable FilterOptions settled, boolean isKept, @Nullable FilterInfo old) {
  static KeyChoice of(
      Path output,
      @Nullable KeyType type,
      @Nullable Digest digest,
      boolean hasCounts,
      @Nullable Boolean namedCase)
      throws IOException {
    boolean digests = digest != null || hasCounts;
    if (digests && type != null && type != KeyType.HEX) {
      throw new IllegalArgumentException(
          "--digest and --min-count are for lists of digests, not for --key-type " + type);
    }
    boolean isNamed = type != null || digest != null;
    FilterInfo old = headerOf(output, isNamed);
    // Naming text says how to read the list, and not that letter case should now count.
    boolean wasFolded =
        old != null && old.ignoreCase() && !digests && (type == null || type == KeyType.TEXT);
    boolean ignoreCase = namedCase == null ? wasFolded : namedCase;
    if (!isNamed && old != null && (!hasCounts || old.keyType() == KeyType.HEX)) {
      return new KeyChoice(keysOf(old, ignoreCase), true, old);
    }
    if (!isNamed && !digests && !ignoreCase) {
      return new KeyChoice(null, false, old);
    }
    FilterOptions options =
        FilterOptions.of(type != null ? type : digests ? KeyType.HEX : KeyType.TEXT)
            .withIgnoreCase(ignoreCase);
    return new KeyChoice(
        digest == null ? options : options.withDigest(digest), wasFolded && namedCase == null, old);
  }

  FilterOptions options(KeyType suggested) {
    return settled == null ? FilterOptions.of(suggested) : settled;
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
      return Files.isRegularFile(output) ? FilterFile.readInfo(output) : null;
    } catch (DamagedFilterException | NotAFilterException e) {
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
