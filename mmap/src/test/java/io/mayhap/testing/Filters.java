package io.mayhap.testing;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.Filter;
import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Builds filters of integers, and checks that they hold. */
public final class Filters {
  /** Wide enough that thousands of seeded checks pass by chance, and a doubled rate does not. */
  private static final double SIGMAS = 5.5;

  private Filters() {}

  public static FilterOptions u64(Family family) {
    return FilterOptions.of(KeyType.U64).withFamily(family);
  }

  public static long[] random(int count, long seed) {
    return new SplittableRandom(seed).longs(count).toArray();
  }

  /** The keys that have these routing hashes under seed 0. */
  public static long[] withHashes(Family family, long[] hashes) {
    long offset = Schemes.of(family).routingOffset(0);
    return Arrays.stream(hashes).map(hash -> Mixer.unscatter(hash) - offset).toArray();
  }

  public static byte[] bytes(FilterOptions options, long[] keys) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (FilterBuilder builder = FilterBuilder.to(out, options)) {
      builder.addAll(keys);
      builder.finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  public static Path publish(Path path, FilterOptions options, long[] keys) throws IOException {
    try (FilterBuilder builder = FilterBuilder.to(path, options)) {
      builder.addAll(keys);
      builder.finish();
    }
    return path;
  }

  public static FilterFile wrap(byte[] file) throws IOException {
    return FilterFile.wrap(MemorySegment.ofArray(file));
  }

  public static FileSection locate(byte[] file, String name) throws IOException {
    return Container.parse(MemorySegment.ofArray(file), "test").sections().stream()
        .filter(section -> section.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  public static byte[] section(byte[] file, String name) throws IOException {
    FileSection section = locate(file, name);
    return MemorySegment.ofArray(file)
        .asSlice(section.offset(), section.length())
        .toArray(JAVA_BYTE);
  }

  public static List<String> names(Path folder) throws IOException {
    try (var files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  public static void assertFindsAll(Filter filter, long[] keys) {
    assertThat(Arrays.stream(keys).filter(key -> !filter.mayContain(key)).count())
        .as("false negatives in %s", filter)
        .isZero();
    assertThat(countInBatch(filter, keys)).as("found in a batch").isEqualTo(keys.length);
  }

  public static long countInBatch(Filter filter, long[] keys) {
    boolean[] answers = new boolean[keys.length];
    filter.mayContain(keys, answers);
    return IntStream.range(0, keys.length).filter(i -> answers[i]).count();
  }

  public static long passes(Filter filter, int probes) {
    SplittableRandom random = new SplittableRandom(Long.parseUnsignedLong(filter.info().id(), 16));
    return random.longs(probes).filter(filter::mayContain).count();
  }

  public static double margin(double expected) {
    return SIGMAS * Math.sqrt(expected) + (expected == 0 ? 0 : 2);
  }

  public static void assertNear(long count, double expected, Object what) {
    assertThat((double) count)
        .as("absent keys that pass %s", what)
        .isBetween(expected - margin(expected), expected + margin(expected));
  }

  public static void assertRate(Filter filter, int probes) {
    assertNear(passes(filter, probes), probes * filter.info().falsePositiveRate(), filter);
  }

  /** It builds, it reopens, every key is found, and the measured rate is the stated one. */
  public static byte[] assertHolds(FilterOptions options, long[] distinctKeys, int probes)
      throws IOException {
    byte[] file = bytes(options, distinctKeys);
    try (FilterFile filter = wrap(file)) {
      assertThat(filter.info().keys()).isEqualTo(distinctKeys.length);
      assertFindsAll(filter, distinctKeys);
      assertRate(filter, probes);
    }
    return file;
  }
}
