package io.mayhap.spark;

import static io.mayhap.spark.MayhapSpark.mayContain;
import static io.mayhap.spark.testing.Cluster.SPARK;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.not;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.FilterUpdate;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import io.mayhap.spark.testing.FaultyFileSystem;
import io.mayhap.spark.testing.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueryTest {
  private static final FilterOptions EXACT = FilterOptions.of(KeyType.U64).withBits(32);

  @TempDir Path folder;

  private String publish(long... keys) throws IOException {
    return Tables.publish(folder.resolve("f"), EXACT, all -> all.addAll(keys)).toString();
  }

  private static Dataset<Long> tens() {
    return SPARK.range(0, 10, 1, 10);
  }

  @ParameterizedTest
  @CsvSource({"true, CODEGEN_ONLY", "false, CODEGEN_ONLY", "false, NO_CODEGEN"})
  void theAnswersAreTheLibrarysHoweverSparkEvaluates(boolean wholeStage, String mode)
      throws IOException {
    Path path =
        Tables.publish(
            folder.resolve("f"),
            FilterOptions.of(KeyType.U64).withBits(3),
            keys -> keys.addAll(LongStream.range(-100, 100)));
    SparkSession session = SPARK.newSession();
    session.conf().set("spark.sql.codegen.wholeStage", wholeStage);
    session.conf().set("spark.sql.codegen.factoryMode", mode);
    Dataset<Long> passed =
        session.range(-2000, 2000).where(mayContain(col("id").cast("short"), path.toString()));
    try (FilterFile file = FilterFile.open(path)) {
      assertThat(passed.collectAsList())
          .isEqualTo(LongStream.range(-2000, 2000).filter(file::mayContain).boxed().toList());
    }
    assertThat(passed.queryExecution().executedPlan().toString().contains("*(1) Filter"))
        .isEqualTo(wholeStage);
  }

  @ParameterizedTest
  @CsvSource({"v1/line-r5", "v1/ribbon128-r7", "v2/slide-r5"})
  void goldenFilesOfEachVersionGiveTheLibrarysAnswers(String name) throws IOException {
    Path path = Path.of(System.getProperty("mayhap.root"), "test-vectors/golden", name + ".mayhap");
    List<Long> passed =
        SPARK.range(-2000, 500).where(mayContain(col("id"), path.toString())).collectAsList();
    try (FilterFile file = FilterFile.open(path)) {
      assertThat(passed)
          .containsAll(LongStream.range(1, 500).boxed().toList())
          .isEqualTo(LongStream.range(-2000, 500).filter(file::mayContain).boxed().toList());
    }
  }

  @Test
  void sqlHasTheFunctionByExtensionAndByRegistering() throws IOException {
    String query =
        "SELECT mayhap_may_contain(k, '%s') FROM VALUES (1), (2), (NULL) t(k)"
            .formatted(publish(2));
    SparkSession bare = SPARK.newSession();
    bare.sessionState().functionRegistry().clear();
    assertThatThrownBy(() -> bare.sql(query)).isInstanceOf(AnalysisException.class);
    MayhapSpark.register(bare);
    for (SparkSession session : List.of(SPARK, bare)) {
      assertThat(session.sql(query).collectAsList())
          .extracting(row -> row.getBoolean(0))
          .containsExactly(false, true, true);
    }
  }

  @Test
  void aListOfDigestsIsAskedForPasswords() throws IOException {
    String path = folder.resolve("f").toString();
    FilterOptions options = FilterOptions.of(KeyType.HEX).withDigest(Digest.SHA1).withBits(32);
    Dataset<Row> breached = Tables.of("STRING", List.of("hunter2")).selectExpr("SHA1(k) AS k");
    MayhapSpark.build(breached, "k", path, options);
    Dataset<Row> tried = Tables.of("STRING", List.of("hunter2", "hunter3"));
    assertThat(tried.where(mayContain(col("k"), path)).collectAsList())
        .extracting(row -> row.getString(0))
        .containsExactly("hunter2");
  }

  @ParameterizedTest
  @EnumSource(names = {"SHA1", "NTLM"})
  void aRawDigestPassesAsBinaryAndAsTheStringThatItJoins(Digest digest) throws IOException {
    String hex = "fe".repeat(digest.length());
    FilterOptions options = FilterOptions.of(KeyType.HEX).withDigest(digest).withBits(32);
    String path = Tables.publish(folder.resolve("f"), options, keys -> keys.add(hex)).toString();
    Dataset<Row> raw = Tables.of("STRING", List.of(hex)).selectExpr("UNHEX(k) AS k");
    assertThat(raw.where(mayContain(col("k"), path)).count()).isOne();
    assertThat(raw.where(mayContain(col("k").cast("STRING"), path)).count()).isOne();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3})
  void addedAndRemovedKeysCountEvenIfNoneWasBuilt(int built) throws IOException {
    Path numbers = Path.of(publish(LongStream.range(0, built).toArray()));
    Path texts =
        Tables.publish(
            folder.resolve("texts"),
            FilterOptions.of(KeyType.TEXT).withBits(32),
            keys -> keys.addAll(LongStream.range(0, built).mapToObj(Long::toString)));
    for (Path path : List.of(numbers, texts)) {
      try (FilterUpdate update = FilterUpdate.of(path)) {
        update.additions().add("7");
        update.removals().add("1");
        update.finish();
      }
    }
    List<Long> expected = built == 0 ? List.of(7L) : List.of(0L, 2L, 7L);
    Column text = col("id").cast("STRING");
    for (Column test :
        List.of(
            mayContain(col("id"), numbers.toString()),
            mayContain(text, texts.toString()),
            mayContain(text.cast("BINARY"), texts.toString()))) {
      assertThat(SPARK.range(10).where(test).collectAsList()).isEqualTo(expected);
    }
    // The driver answers for rows that it holds itself.
    Dataset<Long> local = SPARK.createDataset(List.of(0L, 1L, 2L, 7L, 8L), Encoders.LONG());
    assertThat(local.where(mayContain(col("value"), numbers.toString())).collectAsList())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"k", "CAST(k AS BINARY)"})
  void aBlockListTakesEveryFormOfHostAndPassesWhatIsNone(String column) throws IOException {
    Path path =
        Tables.publish(
            folder.resolve("f"),
            FilterOptions.of(KeyType.HOST),
            keys -> {
              keys.addAll(List.of("*.ads.example", "spam.example", "192.0.2.0/24"));
              keys.allow("good.ads.example");
              keys.except(List.of("192.0.2.9"));
            });
    List<String> blocked =
        List.of("CDN.ads.example.", "https://ads.example/x", "ann@spam.example", "192.0.2.7:80");
    List<String> unreadable = List.of("127.1", "");
    List<String> clean = List.of("good.ads.example", "a.spam.example", "192.0.2.9", "192.0.3.1");
    Dataset<Row> log =
        Tables.of("STRING", Stream.of(blocked, unreadable, clean).flatMap(List::stream).toList());
    assertThat(log.where(not(mayContain(expr(column), path.toString()))).collectAsList())
        .extracting(row -> row.getString(0))
        .isEqualTo(clean);
  }

  @Test
  void eachExecutorFetchesAFileOnceForAllTasksAndQueries() throws IOException {
    Column test = mayContain(col("id"), FaultyFileSystem.uri(Path.of(publish(3))));
    for (int query = 0; query < 3; query++) {
      assertThat(tens().where(test).collectAsList()).containsExactly(3L);
    }
    assertThat(Files.readAllLines(folder.resolve(FaultyFileSystem.FETCHES)))
        .isNotEmpty()
        .doesNotHaveDuplicates()
        .doesNotContain("driver");
  }

  @Test
  void aRebuiltFileIsNeverServedStale() throws IOException {
    Column test = mayContain(col("id"), publish(1));
    Dataset<Long> before = tens().where(test);
    Dataset<Long> cached = SPARK.range(5).where(test).cache();
    assertThat(before.collectAsList()).containsExactly(1L);
    assertThat(cached.collectAsList()).containsExactly(1L);
    publish(2);
    assertThat(tens().where(test).collectAsList()).containsExactly(2L);
    assertThat(SPARK.range(5).where(test).collectAsList()).containsExactly(2L);
    assertThatThrownBy(before::collectAsList).hasMessageContaining("was replaced after the query");
    cached.unpersist();
  }

  @Test
  void aDamagedFileGivesNoAnswers() throws IOException {
    byte[] bytes = Tables.onOneMachine(EXACT, keys -> keys.addAll(LongStream.range(0, 10_000)));
    bytes[bytes.length / 2] ^= 1;
    String path = Files.write(folder.resolve("f"), bytes).toString();
    assertThatThrownBy(() -> tens().where(mayContain(col("id"), path)).count())
        .hasMessageContainingAll(path, "checksum");
  }

  @Test
  void aWrongPathFailsTheAnalysis() throws IOException {
    String text = Files.writeString(folder.resolve("ids.csv"), "1\n2\n").toString();
    assertThatThrownBy(() -> tens().where(mayContain(col("id"), text)))
        .hasMessageContainingAll(text, "magic number");
    assertThatThrownBy(() -> tens().where(mayContain(col("id"), text + "x")))
        .hasMessageContaining("does not exist");
    assertThatThrownBy(() -> tens().where("mayhap_may_contain(id, CAST(id AS STRING))"))
        .hasMessageContaining("constant string");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          U64   | STRING                           | TRY_CAST(k AS BIGINT)
          U64   | DECIMAL(10, 0)                   | TRY_CAST(k AS BIGINT)
          U64   | DOUBLE                           | TRY_CAST(k AS BIGINT)
          TEXT  | INT                              | CAST(k AS STRING)
          TEXT  | DATE                             | CAST(k AS STRING)
          HEX   | DECIMAL(10, 2)                   | CAST(k AS STRING)
          TEXT  | STRING COLLATE UTF8_LCASE        | k COLLATE UTF8_BINARY
          TEXT  | STRING COLLATE UNICODE           | k COLLATE UTF8_BINARY
          BYTES | STRING COLLATE UTF8_BINARY_RTRIM | k COLLATE UTF8_BINARY
          HOST  | STRING COLLATE UNICODE           | k COLLATE UTF8_BINARY
          BYTES | CHAR(5)                          | RTRIM(k)
          """)
  void anUnsuitableColumnFailsTheAnalysisWithACastThatPassesIt(
      KeyType keyType, String type, String cast) throws IOException {
    String path =
        Tables.publish(folder.resolve("f"), FilterOptions.of(keyType), unused -> {}).toString();
    SPARK.sql("CREATE TABLE t (k %s) USING parquet LOCATION '%s/t'".formatted(type, folder));
    try {
      Dataset<Row> rows = SPARK.table("t");
      assertThatThrownBy(() -> rows.where(mayContain(col("k"), path)))
          .isInstanceOf(AnalysisException.class)
          .hasMessageContaining("Write " + cast);
      assertThat(rows.where(mayContain(expr(cast), path)).queryExecution().analyzed().resolved())
          .isTrue();
    } finally {
      SPARK.sql("DROP TABLE t");
    }
  }
}
