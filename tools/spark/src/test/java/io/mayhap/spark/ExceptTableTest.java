package io.mayhap.spark;

import static io.mayhap.spark.MayhapSpark.mayContain;
import static io.mayhap.spark.testing.Cluster.SPARK;
import static io.mayhap.spark.testing.FaultyFileSystem.uri;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.KeySink;
import io.mayhap.TooFewKeysException;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import io.mayhap.spark.testing.Fault;
import io.mayhap.spark.testing.Sources;
import io.mayhap.spark.testing.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.util.LongAccumulator;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExceptTableTest {
  private static final FilterOptions U64 = FilterOptions.of(KeyType.U64);
  private static final FilterOptions TEXT = FilterOptions.of(KeyType.TEXT);

  @TempDir Path folder;
  private Path path;

  @BeforeEach
  void namePath() {
    path = folder.resolve("f");
  }

  private FilterInfo build(Dataset<?> keys, FilterOptions options, Dataset<?> exceptions, String to)
      throws IOException {
    return MayhapSpark.build(keys.toDF("k"), "k", to, options, exceptions.toDF("e"), "e");
  }

  private FilterInfo assertSame(FilterOptions options, List<String> keys, List<String> exceptions)
      throws IOException {
    FilterInfo info =
        build(Tables.of("STRING", keys), options, Tables.of("STRING", exceptions), path.toString());
    Tables.assertSameBytes(
        path,
        options,
        builder -> {
          builder.addAll(keys);
          builder.except(exceptions.stream().filter(Objects::nonNull).toList());
        });
    assertThat(info).isEqualTo(FilterFile.readInfo(path));
    assertThat(Tables.names(folder)).containsExactly("f");
    return info;
  }

  private void assertHoldsRanges(FilterOptions options, long keys, long from, long to)
      throws IOException {
    Tables.assertSameBytes(
        path,
        options,
        builder -> {
          builder.addAll(LongStream.range(0, keys));
          builder.except((KeySink sink) -> sink.addAll(LongStream.range(from, to)));
        });
    assertThat(Tables.names(folder)).as("no fault is still armed").containsExactly("f");
  }

  private AbstractThrowableAssert<?, ?> assertFailsCleanly(
      Dataset<?> keys, FilterOptions options, Dataset<?> exceptions) throws IOException {
    byte[] old = Tables.onOneMachine(U64, builder -> builder.add(-1));
    Files.deleteIfExists(path);
    Files.write(path, old);
    var failure = assertThatThrownBy(() -> build(keys, options, exceptions, uri(path)));
    assertThat(path).hasBinaryContent(old);
    assertThat(Tables.names(folder)).containsExactly("f");
    return failure;
  }

  @Test
  void aUniverseIsReadOnceAndTheFilterIsExactWithinIt() throws IOException {
    LongAccumulator reads = SPARK.sparkContext().longAccumulator();
    Dataset<Row> others = Sources.counted(SPARK, 200_000, reads).selectExpr("value + 990");
    FilterInfo info = build(SPARK.range(1000), U64, others, path.toString());
    assertHoldsRanges(U64, 1000, 990, 200_990);
    assertThat(reads.value()).isEqualTo(200_000);
    assertThat(info.exceptedKeys()).as("1 in 256 of them pass").isBetween(600L, 1000L);
    assertThat(SPARK.range(200_990).where(mayContain(col("id"), path.toString())).collectAsList())
        .isEqualTo(LongStream.range(0, 990).boxed().toList());
  }

  @Test
  void moreExceptionsThanATaskMayHoldAreSpilled() throws IOException {
    FilterOptions options = U64.withBits(1).withMemory(64 << 20).withTempDir(folder);
    FilterInfo info =
        build(SPARK.range(1000), options, SPARK.range(1000, 1_500_000), path.toString());
    assertHoldsRanges(options, 1000, 1000, 1_500_000);
    assertThat(info.exceptedKeys()).isGreaterThan(700_000);
  }

  @Test
  void textIsPreparedAlikeInBothTablesAndHidesNoKeyWithItsHash() throws IOException {
    String kept = "collidingkeaaaaa-aaaaaaaaaaaaaaa-aaaaaaaaaaaaaaa-aaaaaaa.example";
    String sameHash = "collidingkehpjue-qvvffaaaaaaaaaa-fqufhaaaaaaaaaa-tjetaaa.example";
    FilterInfo info =
        assertSame(
            TEXT.withIgnoreCase(true).withBits(32),
            List.of("Straße", "é", kept),
            Arrays.asList(" STRASSE ", null, sameHash, "absent", "strasse"));
    assertThat(info.exceptedKeys()).isEqualTo(2);
    Dataset<Row> asked = Tables.of("STRING", List.of("Straße", "é", kept, sameHash));
    assertThat(asked.where(mayContain(col("k"), path.toString())).collectAsList())
        .extracting(row -> row.getString(0))
        .containsExactly("é", kept);
  }

  @Test
  void aListOfDigestsIsExceptedByDigestsAndNeverByPasswords() throws IOException {
    FilterOptions options = FilterOptions.of(KeyType.HEX).withDigest(Digest.SHA1);
    List<String> digests = List.of("ab".repeat(20), "cd".repeat(20));
    assertThat(assertSame(options, digests, List.of("AB".repeat(20))).exceptedKeys()).isOne();
    assertFailsCleanly(
            Tables.of("STRING", digests), options, Tables.of("STRING", List.of("hunter2")))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("hex");
  }

  @Test
  void hostsAreAllKeptEvenWhereNoKeyWasBuilt() throws IOException {
    FilterOptions options = FilterOptions.of(KeyType.HOST).withSubdomains(true);
    List<String> allowed = List.of("good.ads.example", "unlisted.example", "192.0.2.8/31");
    for (List<String> blocked :
        List.of(List.of("ads.example", "192.0.2.0/24"), List.<String>of())) {
      assertThat(assertSame(options, blocked, allowed).exceptedKeys()).isEqualTo(6);
    }
  }

  @Test
  void theFewestKeysAreThoseLeftAndNoFalsePositiveCountsAsLost() throws IOException {
    Dataset<?> universe = SPARK.range(900, 20_000);
    FilterOptions options = U64.withBits(1);
    build(SPARK.range(1000), options.withMinKeys(900), universe, path.toString());
    assertHoldsRanges(options, 1000, 900, 20_000);
    assertFailsCleanly(SPARK.range(1000), options.withMinKeys(901), universe)
        .isInstanceOfSatisfying(
            TooFewKeysException.class, e -> assertThat(e.keys()).isEqualTo(900));
  }

  @Test
  void aTableWithNoPartitionsChangesNothing() throws IOException {
    build(SPARK.range(1000), U64, SPARK.range(1).limit(0), path.toString());
    Tables.assertSameBytes(path, U64, builder -> builder.addAll(LongStream.range(0, 1000)));
  }

  @Test
  void aTaskThatFailsOnceInEachJobDoesNoHarm() throws IOException {
    for (Fault fault : List.of(Fault.READING, Fault.JOINING)) {
      fault.arm(folder);
    }
    build(SPARK.range(1000), U64, Sources.failing(SPARK, 50_000, folder), uri(path));
    assertHoldsRanges(U64, 1000, 0, 50_000);
    Fault.SIFTING.arm(folder);
    build(SPARK.range(1000), U64, SPARK.range(500), uri(path));
    assertHoldsRanges(U64, 1000, 0, 500);
  }

  @Test
  void aDamagedFileOfExceptionsPublishesNothing() throws IOException {
    Fault.FLIP_EXCEPTIONS.arm(folder);
    assertFailsCleanly(SPARK.range(1000), U64, SPARK.range(1000))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("excepted keys is damaged");
  }

  @Test
  void aColumnThatDoesNotSuitIsRefusedBeforeAnyKeyIsRead() throws IOException {
    LongAccumulator reads = SPARK.sparkContext().longAccumulator();
    assertFailsCleanly(Sources.counted(SPARK, 10, reads), U64, Tables.of("STRING", List.of("007")))
        .hasMessageContaining("TRY_CAST(e AS BIGINT)");
    assertThat(reads.value()).isZero();
  }
}
