package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Tables as a real PostgreSQL and a real sqlite3 write them. */
@EnabledOnOs(OS.LINUX)
class DatabaseExportsTest extends CommandTest {
  private static final List<String> AWKWARD =
      List.of(
          "\"Big",
          "plain",
          "Pipe 12\"",
          "CORP\\ada",
          "\"quoted\"",
          "a,b",
          "x;y",
          "\\N",
          "#1",
          "Müller");

  /** A server of its own, with no port, that the user nobody runs where the tests run as root. */
  private static final String POSTGRES =
      """
      PATH=$(printf '%s:' /usr/lib/postgresql/*/bin)$PATH
      command -v initdb psql >/dev/null && command -v initdb >/dev/null || exit 127
      data=$(mktemp -d); as=()
      ((EUID)) || { chown nobody "$data"; as=(runuser -u nobody --); }
      trap '(cd /; "${as[@]}" pg_ctl -D "$data" -m immediate stop); rm -rf "$data"' EXIT
      (cd /; "${as[@]}" initdb -N -A trust -U test -E UTF8 --no-locale "$data"
        "${as[@]}" pg_ctl -D "$data" -l "$data/log" -o "-k $data -h '' -F" start)
      export PGHOST=$data PGUSER=test PGDATABASE=postgres PGCLIENTENCODING=UTF8
      sql() { psql -X -v ON_ERROR_STOP=1 "$@"; }
      sql -q -f table.sql
      """;

  private static final String[] SKUS =
      IntStream.range(0, 1000).mapToObj(i -> "A" + i).toArray(String[]::new);

  private final List<String> names = new ArrayList<>();

  /** 1,000 rows, of which the last has a null name. */
  private void writeTable(List<String> pieces) throws IOException {
    var random = new Random(1);
    List<String> rows = new ArrayList<>();
    for (int i = 0; i < SKUS.length - 1; i++) {
      String piece = pieces.get(i < pieces.size() ? i : random.nextInt(pieces.size()));
      names.add(piece);
      rows.add("('%s', '%s')".formatted(SKUS[i], piece));
    }
    rows.add("('A999', NULL)");
    write(
        "table.sql",
        rows.stream()
            .collect(
                Collectors.joining(
                    ",", "create table t (sku text, name text); insert into t values ", ";")));
  }

  private String[] names() {
    return names.stream().distinct().toArray(String[]::new);
  }

  private void isReadWith(String export, Object sku, Object name, Object... options)
      throws IOException {
    Path file = folder.resolve(export);
    build("", file, "--column", sku, options).succeeds();
    holdsExactly(SKUS);
    build("", file, "--column", name, options).succeeds();
    holdsExactly(names());
  }

  /** With no dialect an export gives every key, or a refusal that asks for the dialect. */
  private void isNeverMisread(String export, Object sku, Object name) throws IOException {
    Path file = folder.resolve(export);
    build(Files.readAllBytes(file)).failsWith("table", "--column");
    for (Object column : List.of(sku, name)) {
      Result result = build("", file, "--column", column);
      if (result.status() == 0) {
        holds(column.equals(sku) ? SKUS : names());
      } else {
        result.failsWith("--dialect");
      }
    }
  }

  @Test
  void postgresExportsAreRead() throws Exception {
    List<String> pieces = new ArrayList<>(AWKWARD);
    pieces.addAll(List.of("a|b", "tab\there", "two\nlines", "back\\\\slashes\\"));
    writeTable(pieces);
    output(
        POSTGRES
            + """
            sql -c 'copy t to stdout' >text
            sql -c "copy t to stdout (delimiter '|')" >bars
            sql -c 'copy t to stdout (format csv, header)' >csv
            sql -c 'select * from t' >wrapped
            one_line="name is null or name !~ E'[\\\\n\\\\t]'"
            sql -c "select * from t where $one_line" >aligned
            sql -c "select * from t where $one_line" -P border=2 -P linestyle=unicode >boxed
            sql -c 'select sku from t' >single
            """);
    isReadWith("text", 1, 2, "--dialect", "postgres");
    isReadWith("bars", 1, 2, "--dialect", "postgres", "--delimiter", "|");
    isReadWith("csv", "sku", "name", "--dialect", "csv");
    isNeverMisread("text", 1, 2);
    isNeverMisread("bars", 1, 2);
    isNeverMisread("csv", "sku", "name");

    for (String drawn : List.of("wrapped", "aligned", "boxed", "single")) {
      build("", folder.resolve(drawn)).failsWith("a table", "--column");
    }
    for (String drawn : List.of("wrapped", "single")) {
      build("", folder.resolve(drawn), "--column", "sku").succeeds();
      holdsExactly(SKUS);
    }
    build("", folder.resolve("wrapped"), "--column", "name").failsWith("line break");
    names.removeIf(name -> name.contains("\n") || name.contains("\t"));
    for (String drawn : List.of("aligned", "boxed")) {
      assertThat(build("", folder.resolve(drawn), "--column", "name").err())
          .contains("1 row with no key");
      holdsExactly(names());
    }
  }

  @Test
  void aKeyThatSqliteHasWrappedIsRefused() throws Exception {
    for (String mode : List.of("box", "table", "markdown")) {
      String query = "select 1 id, '" + "ab".repeat(32) + "' sum";
      build(
              output("sqlite3 :memory: '.mode %s --wrap 60' \"%s\"".formatted(mode, query)),
              "--column",
              "sum")
          .failsWith("wrapped");
    }
  }

  @Test
  void sqliteExportsAreRead() throws Exception {
    writeTable(AWKWARD);
    output(
        """
        sqlite3 db <table.sql
        for mode in list csv table box markdown; do sqlite3 -$mode -header db 'select * from t' >$mode; done
        sqlite3 db 'select * from t' >default
        """);
    isReadWith("default", 1, 2, "--dialect", "plain");
    isReadWith("list", "sku", "name", "--dialect", "plain");
    isReadWith("csv", "sku", "name", "--dialect", "csv");
    isNeverMisread("default", 1, 2);
    for (String mode : List.of("list", "csv", "table", "box", "markdown")) {
      isNeverMisread(mode, "sku", "name");
    }
    for (String drawn : List.of("table", "box", "markdown")) {
      isReadWith(drawn, "sku", 2);
    }
  }
}
