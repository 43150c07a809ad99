package io.mayhap.bench.filters;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.ReloadingFilter;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One of our own filters, through the public API. */
public record Mayhap(Family family, int bits, Reader reader) implements Adapter {
  /** The default filter. */
  public static final Mayhap DEFAULT = new Mayhap(Family.SLIDE, 8);

  /** A way to open a file. */
  public interface Reader {
    Subject<?> open(Path file) throws IOException;
  }

  /** A filter that is mapped and verified at once. */
  public Mayhap(Family family, int bits) {
    this(family, bits, file -> subject(FilterFile.open(file)));
  }

  Mayhap readBy(Reader other) {
    return new Mayhap(family, bits, other);
  }

  /** Returns the options that build this filter. */
  public FilterOptions options(KeyType keyType) {
    var options = FilterOptions.of(keyType).withFamily(family);
    return family == Family.GBF ? options : options.withBits(bits);
  }

  /** Returns the file of {@link Keys#members}: as numbers for {@code u64}, or else as text. */
  public Path file(KeyType keyType, long keys) throws IOException {
    return Cache.file(
        "%s-%d-%s-%d.mayhap".formatted(family, bits, keyType, keys),
        file -> {
          try (var builder = FilterBuilder.to(file, options(keyType))) {
            if (keyType == KeyType.U64) {
              builder.addAll(Keys.members(keys));
            } else {
              Keys.members(keys).mapToObj(Keys::text).forEach(builder::add);
            }
            builder.finish();
          }
        });
  }

  /** Returns the rate of false positives that the file of so many numbers states. */
  public double statedRate(long keys) throws IOException {
    try (var filter = FilterFile.open(file(KeyType.U64, keys))) {
      return filter.info().falsePositiveRate();
    }
  }

  @Override
  public FilterInfo build(long[] keys, int threads) throws IOException {
    // A new file each time: some file systems flush a file that was truncated when it is closed.
    Path file = Cache.folder().resolve("build-" + ProcessHandle.current().pid());
    try (var out = Files.newOutputStream(file);
        var builder = FilterBuilder.to(out, options(KeyType.U64).withThreads(threads))) {
      builder.addAll(keys);
      return builder.finish();
    } finally {
      Files.delete(file);
    }
  }

  @Override
  public void prepare(int keys) throws IOException {
    file(KeyType.U64, keys);
  }

  @Override
  public Subject<?> open(int keys) throws IOException {
    return reader.open(file(KeyType.U64, keys));
  }

  /** Returns the loops for an open file. */
  public static Subject<FilterFile> subject(FilterFile filter) {
    return new Subject<>(
        filter, FilterFile::mayContain, FilterFile::mayContain, filter.info().fileBytes());
  }

  /** Follows a path at which no file should ever be refused. */
  public static ReloadingFilter follow(Path path) throws IOException {
    return ReloadingFilter.follow(
        path,
        cause -> {
          throw new IllegalStateException(cause);
        });
  }

  static Subject<ReloadingFilter> reloading(Path file) throws IOException {
    return new Subject<>(
        follow(file), ReloadingFilter::mayContain, ReloadingFilter::mayContain, Files.size(file));
  }
}
