package io.mayhap.spark;

import static io.mayhap.spark.testing.Cluster.SPARK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterOptions;
import io.mayhap.SharedBuilder;
import io.mayhap.StoreInfo;
import io.mayhap.TooFewKeysException;
import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.spark.testing.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreBuildTest {
  private static final FilterOptions U64 = FilterOptions.of(KeyType.U64);

  @TempDir Path folder;
  @TempDir Path elsewhere;

  private String path() {
    return folder.resolve("store").toString();
  }

  private StoreInfo build(Dataset<?> pairs, FilterOptions options) throws IOException {
    return MayhapSpark.buildStore(pairs, "k", "n", path(), options);
  }

  private void assertSame(StoreInfo built, FilterOptions options, Consumer<SharedBuilder> pairs)
      throws IOException {
    Path expected = elsewhere.resolve("store");
    try (SharedBuilder builder = SharedBuilder.to(expected, options)) {
      pairs.accept(builder);
      assertThat(built).isEqualTo(builder.finish());
    }
    assertThat(Files.mismatch(Path.of(path()), expected)).isEqualTo(-1);
    assertThat(Tables.names(folder)).containsExactly("store");
  }

  private static Dataset<Row> pairs(long count, String key, String name) {
    return SPARK.range(0, count, 1, 2).selectExpr(key + " AS k", name + " AS n");
  }

  @Test
  void severalRangesWithASkewedKeyAndACrowdInAnyPartitions() throws IOException {
    long offset = Schemes.of(Family.SLIDE).routingOffset(7);
    long[] crowd = LongStream.range(0, 100_000).map(i -> Mixer.unscatter(i) - offset).toArray();
    Dataset<Row> rows =
        pairs(700_000, "id % 600000", "id % 9973")
            .union(pairs(40_000, "-1L", "id % 20000"))
            .union(Tables.of(crowd).selectExpr("k", "EXPLODE(ARRAY(3L, k & 7))"));
    FilterOptions options = U64.withSeed(7).withLabel("a", "b");
    StoreInfo built = build(rows, options);
    assertSame(
        built,
        options,
        store -> {
          LongStream.range(0, 700_000).forEach(i -> store.member("" + i % 9973).add(i % 600_000));
          LongStream.range(0, 20_000).forEach(i -> store.member("" + i).add(-1));
          store.member("3").addAll(crowd);
          Arrays.stream(crowd).forEach(key -> store.member("" + (key & 7)).add(key));
        });
    SPARK.conf().set("spark.sql.shuffle.partitions", 2);
    try {
      assertThat(build(rows.coalesce(1), options)).isEqualTo(built);
    } finally {
      SPARK.conf().set("spark.sql.shuffle.partitions", 5);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "TEXT, é e\u0301 b c, c",
    "HEX, 00ff 00FF abcd 1234, ABCD",
    "HOST, *.a.example x.a.example 10.0.0.0/9 192.0.2.10-192.0.2.99, y.a.example"
  })
  void writtenKeysWithAnExceptionAndNamesThatOnlyBytesTellApart(
      KeyType type, String list, String exception) throws IOException {
    List<String> keys = List.of(list.split(" "));
    // Java's order of the last two is not that of their UTF-8.
    List<String> names = List.of("a=1", "A=1", "😀", "\uff21");
    String name =
        "ARRAY('%s')[ARRAY_POSITION(ARRAY('%s'), k) - 1] COLLATE UTF8_LCASE AS n"
            .formatted(String.join("','", names), String.join("','", keys));
    Dataset<Row> rows = Tables.of("STRING", keys).selectExpr("k", name);
    FilterOptions options = FilterOptions.of(type).withMinKeys(2);
    Dataset<Row> except = Tables.of("STRING", List.of(exception));
    assertSame(
        MayhapSpark.buildStore(rows, "k", "n", path(), options, except, "k"),
        options,
        store -> {
          keys.forEach(key -> store.member(names.get(keys.indexOf(key))).add(key));
          store.except(sink -> sink.add(exception));
        });
  }

  @Test
  void aNullKeyLeavesItsMemberEmptyAndAStoreMayHaveOneMemberOrNone() throws IOException {
    FilterOptions bytes = FilterOptions.of(KeyType.BYTES);
    Dataset<Row> rows = pairs(3, "IF(id = 0, X'ff', NULL)", "ARRAY(X'61', X'62', NULL)[id]");
    Consumer<SharedBuilder> first = store -> store.member("a").add(new byte[] {-1});
    assertSame(build(rows, bytes), bytes, first.andThen(store -> store.member("b")));
    assertSame(build(rows.where("k IS NOT NULL"), bytes), bytes, first);
    assertSame(build(rows.limit(0), bytes), bytes, store -> {});
  }

  @Test
  void theMinimumCountsTheDistinctKeysThatExceptionsLeave() throws IOException {
    Dataset<Row> rows = pairs(30, "id % 10", "id % 3");
    FilterOptions options = U64.withBits(1).withMinKeys(8);
    Dataset<Row> falsePositives = pairs(100, "id + 8", "0");
    MayhapSpark.buildStore(rows, "k", "n", path(), options, falsePositives, "k");
    assertThatThrownBy(
            () ->
                MayhapSpark.buildStore(
                    rows, "k", "n", path(), options.withMinKeys(9), falsePositives, "k"))
        .isInstanceOf(TooFewKeysException.class);
  }

  @Test
  void aBadNameIsRefusedAndThePathKeepsItsFile() throws IOException {
    Path old = Tables.publish(Path.of(path()), U64, keys -> keys.add(1));
    Map.of(
            "IF(id = 3, 'a,b', 'a')", "'a,b' has a comma",
            "IF(id = 3, '', 'a')", "has 0 bytes",
            "IF(id = 3, X'ff', X'61')", "is not UTF-8",
            "IF(id = 3, NULL, 'a')", "name is null",
            "id / 2", "write CAST(n AS STRING)")
        .forEach(
            (name, message) ->
                assertThatIllegalArgumentException()
                    .isThrownBy(() -> build(pairs(4, "id", name), U64))
                    .withMessageContaining(message));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> build(pairs(4, "id", "id"), U64.withFamily(Family.LINE)))
        .withMessageContaining("slide");
    String changing = "REFLECT('java.lang.System', 'nanoTime')";
    assertThatIllegalStateException()
        .isThrownBy(() -> build(pairs(4, "id", changing), U64))
        .withMessageContaining("gained a member");
    Tables.assertSameBytes(old, U64, keys -> keys.add(1));
    assertThat(Tables.names(folder)).containsExactly("store");
  }
}
