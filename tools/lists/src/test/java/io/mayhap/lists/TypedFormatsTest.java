package io.mayhap.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.lists.results.ListException;
import io.mayhap.options.KeyType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Parquet and JSON as DuckDB writes them. Each must give the filter that typed keys would. */
class TypedFormatsTest {
  @TempDir Path folder;

  /** The rows' first cells, as DuckDB prints them. */
  private static List<String> sql(String statement) throws SQLException {
    List<String> cells = new ArrayList<>();
    try (var db = DriverManager.getConnection("jdbc:duckdb:;autoinstall_known_extensions=false");
        var running = db.createStatement()) {
      if (running.execute(statement)) {
        for (var rows = running.getResultSet(); rows.next(); ) {
          cells.add(rows.getString(1));
        }
      }
    }
    return cells;
  }

  private Path copy(String query, String options) throws SQLException {
    Path file = folder.resolve("list");
    sql("copy (%s) to '%s' (%s)".formatted(query, file, options));
    return file;
  }

  private static byte[] built(KeyType type, KeyList list) throws IOException {
    var out = new ByteArrayOutputStream();
    try (var builder = FilterBuilder.to(out, FilterOptions.of(type))) {
      list.addTo(builder);
      builder.finish();
    }
    return out.toByteArray();
  }

  private static byte[] built(KeyType type, List<String> keys) throws IOException {
    var out = new ByteArrayOutputStream();
    try (var builder = FilterBuilder.to(out, FilterOptions.of(type))) {
      builder.addAll(keys);
      builder.finish();
    }
    return out.toByteArray();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          U64   | (i - 5000) * 922337203685   | k       | format parquet
          U64   | hash(i)                     | k       | format parquet, compression zstd, parquet_version v2
          U64   | hash(i)                     | k       | format json
          TEXT  | (4294967295 - i)::uinteger  | k       | format parquet, compression gzip
          TEXT  | (i % 200 - 100)::tinyint    | k       | format parquet, compression uncompressed
          TEXT  | concat('é', i)              | k       | format parquet, parquet_version v2
          TEXT  | concat('é', i % 9)          | k       | format json, array true
          TEXT  | md5(i::text)::uuid          | k       | format parquet
          HEX   | md5(i::text)::uuid          | k       | format parquet
          HEX   | unhex(sha1(i::text))        | hex(k)  | format parquet
          HEX   | encode(sha1(i::text))       | decode(k) | format parquet
          BYTES | encode(concat(' ', i))      | decode(k) | format parquet
          HOST  | concat('h', i, '.example')  | k       | format parquet
          U64   | range(i, i + i % 4)         | unnest(k) | format parquet
          U64   | [[i, null], null, [], [-i]] | unnest(flatten(k)) | format parquet
          """)
  void valuesGiveTheKeysThatOneWouldType(KeyType type, String value, String typed, String options)
      throws Exception {
    String rows = "select i, if(i % 7 = 0, null, " + value + ") k from range(10000) t(i)";
    Path file = copy(rows, options + (options.contains("parquet") ? ", row_group_size 2048" : ""));
    List<String> keys =
        sql(
            "from (select %s v from (%s)) select v::text where v is not null"
                .formatted(typed, rows));
    assertThat(built(type, KeyList.of(file).withColumn("k").withVerbatim(true)))
        .isEqualTo(built(type, keys));
  }

  @ParameterizedTest
  @CsvSource({
    "1.5::double,DOUBLE",
    "1.5,DECIMAL",
    "true,BOOLEAN",
    "current_date,DATE",
    "now(),TIMESTAMP"
  })
  void otherTypesAreRefusedByName(String value, String name) throws Exception {
    Path file = copy("select " + value + " k", "format parquet");
    assertThatThrownBy(() -> built(KeyType.TEXT, KeyList.of(file).withColumn("k")))
        .isInstanceOf(ListException.class)
        .hasMessageContainingAll("\"k\"", name);
  }

  @Test
  void aLargeFileIsReadAlikeFromAStream() throws Exception {
    Path file =
        copy(
            "select repeat(md5(i::text), 30) k from range(6000) t(i)",
            "format parquet, compression uncompressed");
    assertThat(Files.size(file)).isGreaterThan(5 << 20);
    try (InputStream in = Files.newInputStream(file)) {
      assertThat(built(KeyType.BYTES, KeyList.of(in, "pipe").withColumn(1).withVerbatim(true)))
          .isEqualTo(built(KeyType.BYTES, sql("from read_parquet('" + file + "')")))
          .isEqualTo(built(KeyType.BYTES, KeyList.of(file).withColumn(1).withVerbatim(true)));
    }
  }

  @Test
  void partsWithNoKeyDoNotChooseTheType() throws Exception {
    Path empty = Files.move(copy("select 'a' k limit 0", "format parquet"), folder.resolve("0"));
    Path nulls = Files.move(copy("select null::text k", "format parquet"), folder.resolve("1"));
    Path digests = copy("select md5('a') k", "format parquet");
    try (var builder =
        FilterBuilder.to(new ByteArrayOutputStream(), FilterOptions.of(KeyType.HEX))) {
      assertThat(KeyList.of(empty, nulls, digests).withColumn("k").addTo(type -> builder).keys())
          .isOne();
    }
  }

  @Test
  @Timeout(60)
  void eachLineOfJsonIsAnsweredBeforeTheNextIsWritten() throws Exception {
    Path path = Files.write(folder.resolve("f"), built(KeyType.U64, List.of("1", "3")));
    List<String> heard = new ArrayList<>();
    var writer = new PipedOutputStream();
    try (var filter = FilterFile.open(path);
        var in = new PipedInputStream(writer)) {
      var ids = LongStream.of(2, 3).iterator();
      writer.write("{\"id\": 1}\n".getBytes(UTF_8));
      KeyList.of(in, "pipe")
          .withColumn("id")
          .askEveryLine(
              filter,
              answers -> {
                while (answers.next()) {
                  heard.add(answers.answer().name());
                }
                if (ids.hasNext()) {
                  writer.write(("{\"id\": " + ids.next() + ", \"x\": 0}\n").getBytes(UTF_8));
                  writer.flush();
                } else {
                  writer.close();
                }
                return true;
              });
    }
    assertThat(heard).containsExactly("MAYBE", "NO", "MAYBE");
  }
}
