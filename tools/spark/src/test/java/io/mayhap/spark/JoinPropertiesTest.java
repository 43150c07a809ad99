package io.mayhap.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterOptions;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.spark.testing.Tables;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** For seeded random tables, the pre-filtered join is the plain join, and yet rows are dropped. */
class JoinPropertiesTest {
  private static final int ROWS = 600;
  private static final int ROUNDS = Integer.getInteger("mayhap.rounds", 1);
  private static final FilterOptions U64 = FilterOptions.of(KeyType.U64);
  private static final FilterOptions TEXT = FilterOptions.of(KeyType.TEXT);
  private static final FilterOptions BYTES = FilterOptions.of(KeyType.BYTES);
  private static final FilterOptions HEX = FilterOptions.of(KeyType.HEX);
  private static final FilterOptions MD5 = HEX.withDigest(Digest.MD5);
  private static final String STRING = "CAST(k AS STRING)";
  private static final String INTEGER = "TRY_CAST(k AS BIGINT)";
  private static final String ALL = "true";

  private static final Values LONGS = new Values("BIGINT", JoinPropertiesTest::number);
  private static final Values INTS = new Values("INT", random -> (int) number(random));
  private static final Values DECIMALS =
      new Values("DECIMAL(30, 1)", r -> BigDecimal.valueOf(number(r) * 5, 1));
  private static final Values NUMERALS =
      new Values("STRING", r -> pick(r, "%d", "%03d", " %d", "%d.0", "x%d").formatted(number(r)));
  private static final Values WORDS = new Values("BINARY", JoinPropertiesTest::word);
  private static final Values DIGITS = new Values("BINARY", JoinPropertiesTest::digits);

  @TempDir Path folder;

  record Values(String type, Function<Random, Object> next) {
    Dataset<Row> table(Random random, String key) {
      List<Object> values = new ArrayList<>();
      for (int i = 0; i < ROWS; i++) {
        values.add(i % 200 == 0 ? null : next.apply(random));
      }
      return Tables.of(type, values).selectExpr(key + " AS k");
    }

    @Override
    public String toString() {
      return type;
    }
  }

  /** {@code valid} picks the rows to build from. The join has the others too. */
  record Join(
      FilterOptions options, Values built, String key, String valid, Values probed, String probe) {
    @Override
    public String toString() {
      return "%s: %s of %s with %s of %s".formatted(options.keyType(), key, built, probe, probed);
    }
  }

  static Stream<Join> joins() {
    String isText = "IS_VALID_UTF8(k) AND INSTR(k, CHAR(0)) = 0";
    String isHex = "k RLIKE '^ ?[0-9a-fA-F]{32}$'";
    return Stream.of(
        new Join(U64, LONGS, "k", ALL, INTS, "k"),
        new Join(U64, INTS, "k", ALL, LONGS, "k"),
        new Join(U64, LONGS, "k", ALL, DECIMALS, INTEGER),
        new Join(U64, DECIMALS, INTEGER, ALL, NUMERALS, INTEGER),
        new Join(TEXT, WORDS, STRING, isText, WORDS, STRING),
        new Join(TEXT.withIgnoreCase(true), WORDS, STRING, isText, WORDS, "k"),
        new Join(BYTES, WORDS, "k", ALL, WORDS, STRING),
        new Join(HEX, DIGITS, STRING, isHex, DIGITS, STRING),
        new Join(HEX, DIGITS, "k", "LENGTH(k) = 32", DIGITS, "k"),
        // A hex key as a string is not one as binary, so the file must hold all that is joined.
        new Join(HEX, DIGITS, "IF(LENGTH(k) = 32, k, NULL)", ALL, DIGITS, STRING),
        new Join(MD5, DIGITS, "SUBSTRING(k, 1, 16)", ALL, DIGITS, "STRING(SUBSTRING(k, 1, 16))"),
        new Join(MD5, DIGITS, "IF(%s, %s, NULL)".formatted(isHex, STRING), ALL, DIGITS, "k"));
  }

  @ParameterizedTest
  @MethodSource("joins")
  void aPreFilteredJoinEqualsThePlainJoin(Join join) throws IOException {
    Random random = new Random(join.toString().hashCode());
    for (int round = 0; round < ROUNDS; round++) {
      Dataset<Row> built = join.built().table(random, join.key());
      Dataset<Row> probed = join.probed().table(random, join.probe());
      FilterOptions options =
          join.options().withFamily(pick(random, Family.values())).withSeed(random.nextLong());
      String path = folder.resolve("f").toString();
      MayhapSpark.build(built.where(join.valid()), "k", path, options);

      Dataset<Row> kept = probed.where(MayhapSpark.mayContain(expr("k"), path));
      List<String> plain = nullSafeJoin(probed, built);
      assertThat(plain).as("more than nulls match").hasSizeGreaterThan(20);
      assertThat(nullSafeJoin(kept, built)).isEqualTo(plain);
      assertThat(kept.collectAsList()).hasSizeLessThan(ROWS);
    }
  }

  /** It matches all that {@code =} does, and nulls too. */
  private static List<String> nullSafeJoin(Dataset<Row> left, Dataset<Row> right) {
    return left
        .as("l")
        .join(right.hint("broadcast").as("r"), expr("l.k <=> r.k"))
        .selectExpr("CONCAT_WS(' ', HEX(l.k), HEX(r.k))")
        .collectAsList()
        .stream()
        .map(row -> row.getString(0))
        .sorted()
        .toList();
  }

  private static long number(Random random) {
    long centre = pick(random, 0L, 0L, (long) Integer.MIN_VALUE, Long.MIN_VALUE);
    return centre + random.nextInt(-300, 300);
  }

  /** Cases, accents and spaces, with NUL, a stray byte, a cut character and a surrogate. */
  private static byte[] word(Random random) {
    StringBuilder hex = new StringBuilder();
    for (int i = random.nextInt(5); i > 0; i--) {
      hex.append(
          pick(random, "61", "41", "20", "65", "cc81", "c3a9", "c39f", "00", "ff", "c3", "eda080"));
    }
    return HexFormat.of().parseHex(hex);
  }

  private static byte[] digits(Random random) {
    String digits = "%016x".formatted(random.nextInt(300)).repeat(2);
    return pick(random, "%s", "%s", "%S", " %s", "%s0", "%s00", "%sg", "%s%<s")
        .formatted(digits)
        .getBytes(UTF_8);
  }

  @SafeVarargs
  private static <T> T pick(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
