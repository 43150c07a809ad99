package io.mayhap.spark;

import static io.mayhap.spark.MayhapSpark.mayContain;
import static io.mayhap.spark.MayhapSpark.which;
import static io.mayhap.spark.testing.Cluster.SPARK;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.FilterStore;
import io.mayhap.SharedBuilder;
import io.mayhap.StoreBuilder;
import io.mayhap.options.KeyType;
import io.mayhap.spark.testing.FaultyFileSystem;
import io.mayhap.spark.testing.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreQueryTest {
  private static final FilterOptions EXACT = FilterOptions.of(KeyType.U64).withBits(32);

  @TempDir Path folder;

  /** The member "some" holds the given key, and "élan's" holds 4 once 5 is excepted. */
  private Path publish(long some) throws IOException {
    Path path = folder.resolve("store");
    try (StoreBuilder store = StoreBuilder.to(path);
        FilterFile excepting =
            FilterFile.build(
                EXACT,
                keys -> {
                  keys.addAll(new long[] {4, 5});
                  keys.except(List.of("5"));
                })) {
      store.add("some", EXACT, keys -> keys.add(some));
      store.add("élan's", excepting);
      store.add("ads", FilterOptions.of(KeyType.HOST), keys -> keys.add("*.6.example"));
      store.finish();
    }
    return path;
  }

  private static Dataset<Long> tens() {
    return SPARK.range(0, 10, 1, 4);
  }

  @Test
  void membersOfAnyKeyTypeAnswerApartFromOneCopyInEachProcess() throws IOException {
    String path = FaultyFileSystem.uri(publish(3));
    Column either = mayContain(col("id"), path, "some").or(mayContain(col("id"), path, "élan's"));
    assertThat(tens().where(either).collectAsList()).containsExactly(3L, 4L);
    String sql = "mayhap_may_contain(CONCAT('www.', id, '.example'), '%s', 'ads')".formatted(path);
    assertThat(tens().where(sql).collectAsList()).containsExactly(6L);
    assertThat(Files.readAllLines(folder.resolve(FaultyFileSystem.FETCHES)))
        .hasSizeGreaterThan(1)
        .doesNotHaveDuplicates();
  }

  @Test
  void aColumnIsNamedBySqlThatAsksTheSameMember() throws IOException {
    Dataset<Row> asked = tens().select(mayContain(col("id"), publish(3).toString(), "élan's"));
    String sql = asked.queryExecution().analyzed().expressions().head().children().head().sql();
    assertThat(tens().where(sql).collectAsList()).containsExactly(4L);
  }

  @Test
  void aCachedResultServesNeitherAnotherMemberNorANewStore() throws IOException {
    String path = publish(1).toString();
    Dataset<Long> before = SPARK.range(7).where(mayContain(col("id"), path, "some"));
    Dataset<Long> cached = tens().where(mayContain(col("id"), path, "some")).cache();
    assertThat(cached.collectAsList()).containsExactly(1L);
    assertThat(tens().where(mayContain(col("id"), path, "élan's")).collectAsList())
        .containsExactly(4L);
    publish(2);
    assertThat(tens().where(mayContain(col("id"), path, "some")).collectAsList())
        .containsExactly(2L);
    assertThatThrownBy(before::collectAsList).hasMessageContaining("was replaced after the query");
    MayhapSpark.build(tens(), "id", path, EXACT);
    assertThatThrownBy(before::collectAsList).hasMessageContaining("analysed (by a filter)");
    cached.unpersist();
  }

  @Test
  void aWrongNameOrKindOfFileFailsTheAnalysisAndSaysWhatToGive() throws IOException {
    String store = publish(1).toString();
    String filter = Tables.publish(folder.resolve("f"), EXACT, keys -> keys.add(1)).toString();
    assertThatThrownBy(() -> tens().where(mayContain(col("id"), store, "Some")))
        .hasMessageContainingAll(store, "no member named 'Some'");
    assertThatThrownBy(() -> tens().where(mayContain(col("id"), store)))
        .hasMessageContainingAll(store, "give a member's name");
    assertThatThrownBy(() -> tens().where(mayContain(col("id"), filter, "some")))
        .hasMessageContainingAll(filter, "leave out the member's name");
    assertThatThrownBy(() -> tens().where(mayContain(col("id"), store, "ads")))
        .isInstanceOf(AnalysisException.class)
        .hasMessageContaining("Write CAST(id AS STRING)");
    assertThatThrownBy(() -> tens().select(which(col("id"), store)))
        .hasMessageContainingAll(store, "'some' has other key rules");
    assertThatThrownBy(() -> tens().select(which(col("id"), filter)))
        .hasMessageContainingAll(filter, "use mayhap_may_contain");
    for (String name : List.of("CAST(id AS STRING)", "NULL", "'some', 'ads'")) {
      assertThatThrownBy(
              () -> tens().where("mayhap_may_contain(id, '%s', %s)".formatted(store, name)))
          .hasMessageContaining("constant string");
    }
  }

  /** Each row's names, from generated code and from the driver's interpreter, which must agree. */
  private static List<String> names(String path, String... keys) {
    Dataset<Row> local =
        SPARK.sql("SELECT * FROM VALUES (%s) AS t(k)".formatted(String.join("), (", keys)));
    String sql = "CAST(mayhap_which(k, '%s') AS STRING)".formatted(path);
    List<String> names = local.selectExpr(sql).as(Encoders.STRING()).collectAsList();
    assertThat(
            local
                .coalesce(1)
                .select(which(col("k"), path).cast("string"))
                .as(Encoders.STRING())
                .collectAsList())
        .isEqualTo(names);
    return names;
  }

  @Test
  void whichNamesTheMembersOfSharedAndOtherFilters() throws IOException {
    Path path = folder.resolve("shared");
    try (SharedBuilder shared = SharedBuilder.to(path, EXACT)) {
      shared.member("day=1").addAll(new long[] {1, 2});
      shared.member("é").addAll(new long[] {2, 3});
      shared.finish();
    }
    try (StoreBuilder store = StoreBuilder.revising(path);
        FilterStore old = FilterStore.open(path);
        FilterFile exact =
            FilterFile.build(
                FilterOptions.of(KeyType.U64),
                keys -> {
                  keys.add(3);
                  keys.universe(all -> all.addAll(LongStream.range(0, 10)));
                })) {
      store.addAll("", old);
      store.add("exact", exact);
      store.finish();
    }
    assertThat(names(path.toString(), "1", "2", "3", "4", "NULL"))
        .containsExactly("[day=1]", "[day=1, é]", "[exact, é]", "[]", null);
    assertThat(tens().where(mayContain(col("id"), path.toString(), "é")).collectAsList())
        .containsExactly(2L, 3L);
    assertThat(tens().where(mayContain(col("id"), path.toString(), "exact")).collectAsList())
        .containsExactly(3L);
  }

  @Test
  void whichTakesStringsAndBinaryAndLeavesNoMemberOutForWhatIsNoKey() throws IOException {
    Path path = folder.resolve("hex");
    try (SharedBuilder shared =
        SharedBuilder.to(path, FilterOptions.of(KeyType.HEX).withBits(32))) {
      shared.member("a").add("00ff");
      shared.member("b").add("abcd");
      shared.finish();
    }
    assertThat(names(path.toString(), "'ABCD'", "'1234'", "'no hex'"))
        .containsExactly("[b]", "[]", "[a, b]");
    assertThat(names(path.toString(), "X'00ff'")).containsExactly("[a]");
    try (StoreBuilder empty = StoreBuilder.to(path)) {
      empty.finish();
    }
    assertThat(names(path.toString(), "1")).containsExactly("[]");
    assertThat(names(path.toString(), "'a'")).containsExactly("[]");
  }

  @Test
  void aDamagedStoreGivesNoAnswers() throws IOException {
    Path path = folder.resolve("large");
    try (StoreBuilder store = StoreBuilder.to(path)) {
      store.add("all", EXACT, keys -> keys.addAll(LongStream.range(0, 100_000)));
      store.finish();
    }
    byte[] bytes = Files.readAllBytes(path);
    bytes[bytes.length / 2] ^= 1;
    String damaged = Files.write(folder.resolve("damaged"), bytes).toString();
    assertThatThrownBy(() -> tens().where(mayContain(col("id"), damaged, "all")).count())
        .hasMessageContainingAll(damaged, "checksum");
  }
}
