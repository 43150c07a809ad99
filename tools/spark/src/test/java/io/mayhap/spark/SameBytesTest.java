package io.mayhap.spark;

import static io.mayhap.spark.testing.Cluster.SPARK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.spark.testing.Tables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SameBytesTest {
  private static final FilterOptions U64 = FilterOptions.of(KeyType.U64);
  private static final FilterOptions HEX = FilterOptions.of(KeyType.HEX);
  private static final FilterOptions HOST = FilterOptions.of(KeyType.HOST);

  @TempDir Path folder;

  private FilterInfo assertSame(
      Dataset<?> rows, FilterOptions options, Consumer<FilterBuilder> keys) throws IOException {
    Path path = folder.resolve("a b%20.mayhap");
    FilterInfo info = MayhapSpark.build(rows, "k", path.toString(), options);
    Tables.assertSameBytes(path, options, keys);
    try (FilterFile file = FilterFile.open(path)) {
      assertThat(info).isEqualTo(file.info());
    }
    assertThat(Tables.names(folder)).containsExactly("a b%20.mayhap");
    return info;
  }

  private static Dataset<Row> range(long count) {
    return SPARK.range(0, count, 1, 2).toDF("k");
  }

  @ParameterizedTest
  @EnumSource
  void manyRangesWithDuplicatesAndOneRangeTooCrowdedToSolve(Family family) throws IOException {
    // Past 2^20 keys the ribbons have shards too.
    int ordinary = 1_050_000;
    long offset = Schemes.of(family).routingOffset(7);
    // These hashes straddle the border of the first two of the five slices.
    long[] crowd =
        LongStream.range(-70_000, 70_000)
            .map(i -> Mixer.unscatter(Long.divideUnsigned(-1, 5) + i) - offset)
            .toArray();
    FilterInfo info =
        assertSame(
            range(ordinary).union(range(1000)).union(Tables.of(crowd)),
            U64.withFamily(family).withSeed(7),
            keys -> {
              keys.addAll(LongStream.range(0, ordinary));
              keys.addAll(crowd);
            });
    assertThat(info.fileBytes())
        .as("the crowd lies in the stash")
        .isGreaterThan((ordinary * 6L / 8) + (crowd.length * 8L));
  }

  @ParameterizedTest
  @EnumSource
  void aColumnOfOnlyNulls(Family family) throws IOException {
    Dataset<Row> nulls = Tables.of("STRING", Arrays.asList(null, null));
    assertThat(assertSame(nulls, HEX.withFamily(family), unused -> {}).keys()).isZero();
  }

  @Test
  void aTableWithNoPartitions() throws IOException {
    Dataset<Row> none = Tables.of("STRING", List.of()).limit(0);
    assertSame(none, HEX.withDigest(Digest.SHA1), unused -> {});
  }

  @Test
  void aGivenKeyLengthIsRecordedAndEnforced() throws IOException {
    Dataset<Row> one = Tables.of("STRING", List.of("abcd"));
    assertThat(assertSame(one.limit(0), HEX.withKeyLength(3), keys -> {}).keyLength()).isEqualTo(3);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> assertSame(one, HEX.withKeyLength(3), keys -> {}))
        .withMessageContaining("4 hex digits");
  }

  @Test
  void oneIn256TakesEightBitsForHashedKeysToo() throws IOException {
    Dataset<Row> rows = range(1000).selectExpr("CAST(k AS STRING) AS k");
    FilterOptions options = FilterOptions.of(KeyType.TEXT).withFalsePositiveRate(1.0 / 256);
    FilterInfo info =
        assertSame(
            rows, options, keys -> keys.addAll(LongStream.range(0, 1000).mapToObj(Long::toString)));
    assertThat(info.bits()).isEqualTo(8);
  }

  @Test
  void aSliceLargerThanItsMemorySpills() throws IOException {
    int count = 3_500_000;
    FilterOptions options = U64.withMemory(64 << 20).withTempDir(folder).withBits(3);
    SPARK.conf().set("spark.sql.shuffle.partitions", 1);
    try {
      assertSame(range(count), options, keys -> keys.addAll(LongStream.range(0, count)));
    } finally {
      SPARK.conf().set("spark.sql.shuffle.partitions", 5);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"TINYINT", "SMALLINT", "INT"})
  void narrowIntegersKeepTheirSign(String type) throws IOException {
    Dataset<Row> rows = range(256).selectExpr("CAST(k - 128 AS " + type + ") AS k");
    assertSame(rows, U64, keys -> keys.addAll(LongStream.range(-128, 128)));
  }

  @Test
  void textWithEveryOption() throws IOException {
    List<String> words = List.of("Straße", " STRASSE ", "e\u0301", "é", "", "😀");
    FilterOptions options =
        FilterOptions.of(KeyType.TEXT)
            .withFamily(Family.RIBBON128)
            .withIgnoreCase(true)
            .withFalsePositiveRate(1e-5)
            .withSeed(-1)
            .withLabel("source", "a test")
            .withLabel("é", "")
            .withMinKeys(4)
            .withThreads(3);
    assertSame(Tables.of("STRING", words), options, keys -> keys.addAll(words));
  }

  @Test
  void malformedStringsKeepTheirBytes() throws IOException {
    List<byte[]> values = List.of(new byte[] {-1}, new byte[] {-2, 0}, new byte[0]);
    Dataset<Row> rows = Tables.of("BINARY", values).selectExpr("CAST(k AS STRING) AS k");
    assertSame(rows, FilterOptions.of(KeyType.BYTES), keys -> values.forEach(keys::add));
  }

  @Test
  void hexKeysTellTheirLengthThoughAPartitionHasNone() throws IOException {
    Dataset<Row> rows = Tables.of("STRING", Arrays.asList(null, null, "00ff10", "ABCDEF"));
    Consumer<FilterBuilder> keys = builder -> builder.addAll(List.of("00ff10", "abcdef"));
    assertThat(assertSame(rows, HEX, keys).keyLength()).isEqualTo(3);
    assertSame(rows.selectExpr("UNHEX(k) AS k"), HEX, keys);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void hostsOfShapesThatDifferBetweenPartitions(boolean subdomains) throws IOException {
    List<String> entries =
        List.of(
            "A.example.",
            "*.b.c.example",
            "?*.d.example",
            " bücher.example ",
            "192.0.2.7",
            "10.0.0.0/9",
            "192.0.2.10-192.0.2.99",
            "2001:db8::1-2001:db9::fffe");
    FilterOptions options = HOST.withSubdomains(subdomains);
    Dataset<Row> rows = Tables.of("STRING", entries);
    FilterInfo info = assertSame(rows, options, keys -> keys.addAll(entries));
    assertThat(info.keys()).isGreaterThan(entries.size());
    // The bits depend on the probes, and so on the shapes of all partitions.
    assertSame(
        rows.selectExpr("CAST(k AS BINARY) AS k"),
        options.withFalsePositiveRate(1e-7),
        keys -> keys.addAll(entries));
    assertSame(rows.limit(0), options, unused -> {});
  }

  @Test
  void rangesThatOverflowABatchOfHashes() throws IOException {
    List<String> ranges =
        IntStream.range(0, 1600)
            .mapToObj(i -> "2001:%x::1-2001:%<x:ffff:ffff:ffff:ffff:ffff:fffe".formatted(i))
            .toList();
    Dataset<Row> rows = Tables.of("STRING", ranges).coalesce(1);
    FilterInfo info = assertSame(rows, HOST, keys -> keys.addAll(ranges));
    assertThat(info.keys()).isGreaterThan(1 << 20);
  }

  @Test
  void ribbon64IsSolvedAgainWhenItMissesTheRate() throws IOException {
    long[] keys = new SplittableRandom(1).longs(300_000).toArray();
    FilterOptions ribbon = U64.withFamily(Family.RIBBON64);
    double atSeven;
    try (FilterFile file = FilterFile.build(ribbon.withBits(7), all -> all.addAll(keys))) {
      atSeven = file.info().falsePositiveRate();
    }
    assertThat(atSeven).as("the first try is at 7 bits").isGreaterThan(0x1p-7);
    FilterOptions tighter = ribbon.withFalsePositiveRate(Math.nextDown(atSeven));
    assertThat(assertSame(Tables.of(keys), tighter, all -> all.addAll(keys)).bits()).isEqualTo(8);
  }
}
