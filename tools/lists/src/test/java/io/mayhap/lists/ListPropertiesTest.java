package io.mayhap.lists;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.lists.options.Dialect;
import io.mayhap.lists.results.ListException;
import io.mayhap.options.KeyType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Seeded random tables and noise. */
class ListPropertiesTest {
  private static final List<String> AWKWARD =
      List.of("\"", "\"", ",", ";", "|", "\t", "\n", "\\", "#", " ", "N", "n", "é", "7");

  private static final List<Dialect> TABLE_DIALECTS =
      List.of(Dialect.CSV, Dialect.PLAIN, Dialect.POSTGRES, Dialect.MYSQL);

  private final Random random = new Random(1);

  /** The filter, or null if the list is refused. */
  private static FilterFile built(KeyList list, KeyType type) throws IOException {
    var out = new ByteArrayOutputStream();
    try (var builder = FilterBuilder.to(out, FilterOptions.of(type).withBits(32).withThreads(1))) {
      list.withThreads(1).addTo(builder);
      builder.finish();
      return FilterFile.wrap(ByteBuffer.wrap(out.toByteArray()));
    } catch (ListException e) {
      return null;
    }
  }

  private <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String cell(Dialect dialect, char delimiter) {
    String cell =
        Stream.generate(() -> random.nextInt(4) == 0 ? oneOf(AWKWARD) : "k" + random.nextInt(100))
            .limit(1 + random.nextInt(3))
            .collect(joining());
    // The plain dialect cannot write its own delimiter or a line break.
    cell = dialect == Dialect.PLAIN ? cell.replace(delimiter, '_').replace('\n', '_') : cell;
    return cell.isBlank() ? "k" : cell;
  }

  private static String written(String cell, Dialect dialect, char delimiter) {
    String escaped = cell.replace("\\", "\\\\");
    return switch (dialect) {
      case CSV ->
          cell.matches("[^\"\n" + delimiter + "]*") ? cell : '"' + cell.replace("\"", "\"\"") + '"';
      case PLAIN, HOSTS -> cell;
      case POSTGRES ->
          escaped
              .replace("\n", "\\n")
              .replace("\t", "\\t")
              .replace("" + delimiter, "\\" + delimiter);
      case MYSQL -> escaped.replace("\n", "\\\n").replace("\t", "\\\t");
    };
  }

  @ParameterizedTest
  @EnumSource(names = "HOSTS", mode = EnumSource.Mode.EXCLUDE)
  void anExportGivesEveryKeyInItsDialectAndWithoutItEveryKeyOrARefusal(Dialect dialect)
      throws IOException {
    int readUnnamed = 0;
    for (int round = 0; round < 600; round++) {
      char delimiter = dialect == Dialect.MYSQL ? '\t' : oneOf(List.of('\t', ',', ';', '|'));
      int width = 2 + random.nextInt(3);
      int column = random.nextInt(width);
      List<List<String>> rows =
          Stream.generate(
                  () -> Stream.generate(() -> cell(dialect, delimiter)).limit(width).toList())
              .limit(1 + random.nextInt(6))
              .toList();
      String table =
          Stream.concat(Stream.of(List.of("c0", "c1", "c2", "c3").subList(0, width)), rows.stream())
              .map(
                  row ->
                      row.stream()
                          .map(cell -> written(cell, dialect, delimiter))
                          .collect(joining("" + delimiter, "", "\n")))
              .collect(joining());
      List<String> keys = rows.stream().map(row -> row.get(column)).toList();

      FilterFile named =
          built(
              KeyListTest.listOf(table).withColumn("c" + column).withDialect(dialect),
              KeyType.TEXT);
      assertThat(named).as(table).isNotNull();
      assertThat(keys).as(table).allMatch(named::mayContain);
      FilterFile unnamed = built(KeyListTest.listOf(table).withColumn("c" + column), KeyType.TEXT);
      // Between commas or semicolons, quotes around a whole cell are those of CSV by default.
      boolean looksLikeCsv =
          dialect != Dialect.CSV
              && ",;".indexOf(delimiter) >= 0
              && keys.stream().anyMatch(key -> key.strip().matches("(?s)\".*\""));
      if (unnamed != null && !looksLikeCsv) {
        readUnnamed++;
        assertThat(keys).as(table).allMatch(unnamed::mayContain);
      }
    }
    assertThat(readUnnamed).isGreaterThan(100);
  }

  @Test
  void noiseIsReadOrRefusedAndNeverCrashes() throws IOException {
    List<String> pieces =
        Stream.concat(
                AWKWARD.stream(),
                Stream.of(
                    "\n",
                    "\n",
                    "\r",
                    "\0",
                    "id",
                    "--",
                    "+",
                    "=",
                    ".0",
                    ":",
                    "0x",
                    "{",
                    "a.example",
                    "\377\376",
                    "PK\3\4",
                    "0f".repeat(16)))
            .toList();
    int read = 0;
    for (int round = 0; round < 2000; round++) {
      String noise =
          Stream.generate(() -> oneOf(pieces)).limit(random.nextInt(14)).collect(joining());
      KeyList list = KeyList.of(new ByteArrayInputStream(noise.getBytes(ISO_8859_1)), "noise");
      list =
          oneOf(
              List.of(
                  list,
                  list.withColumn("id"),
                  list.withColumn(1),
                  list.withColumn(2).withHeader(true),
                  list.withColumn(1).withDialect(oneOf(TABLE_DIALECTS)),
                  list.withColumn(1).withDelimiter(' ')));
      read += built(list, oneOf(List.of(KeyType.values()))) == null ? 0 : 1;
    }
    assertThat(read).isBetween(100, 1900);
  }
}
