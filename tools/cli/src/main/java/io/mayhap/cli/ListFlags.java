package io.mayhap.cli;

import io.mayhap.FilterOptions;
import io.mayhap.lists.KeyList;
import io.mayhap.lists.options.Dialect;
import io.mayhap.options.KeyType;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options with which build, update and query read a list. */
final class ListFlags {
  @Option(
      names = "--column",
      paramLabel = "NAME|NUMBER",
      description =
          "Read a table, Parquet or JSON, whose keys are in this column or field. The first column is 1. Repeat it for each.")
  @Nullable List<String> column;

  @Option(
      names = "--end-column",
      paramLabel = "NAME|NUMBER",
      description =
          "The keys are ranges, with the first address in --column and the last in this one.")
  @Nullable String endColumn;

  @Option(
      names = "--header",
      description = "With a column's number: the table's first row is a header.")
  boolean header;

  @Option(
      names = "--delimiter",
      paramLabel = "CHAR",
      converter = Converters.Delimiter.class,
      description =
          "What parts a table's cells: one character, tab, space or none. Default: its tab, comma, semicolon or bar.")
  @Nullable Character delimiter;

  @Option(
      names = "--dialect",
      paramLabel = "NAME",
      description =
          "What wrote a table: csv, plain, postgres or mysql. Or a block list: hosts or plain. It is asked for where that is in doubt.")
  @Nullable Dialect dialect;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      converter = Converters.Encoding.class,
      description = "The encoding of text that has no byte order mark. Default: UTF-8.")
  @Nullable Charset encoding;

  @Option(
      names = "--temp-dir",
      paramLabel = "DIR",
      description =
          "Where what does not fit in memory goes; in an update, only while a list is read. Default: beside the filter that is written, and else the system's.")
  @Nullable Path tempDir;

  /** Among exceptions or changes, a part of the breached passwords is no broken download. */
  static boolean isAlwaysPartial(FilterOptions keys) {
    return keys.keyType() == KeyType.HEX;
  }

  void check() {
    check(false);
  }

  /** Takes whether another option names a column, so that there is a table to describe. */
  void check(boolean hasOtherColumn) {
    boolean isForTables = dialect != null && dialect != Dialect.HOSTS && dialect != Dialect.PLAIN;
    if (column == null && !hasOtherColumn && (header || delimiter != null || isForTables)) {
      throw new IllegalArgumentException(
          "--header, --delimiter and a table's --dialect need --column");
    }
    if (column != null && dialect == Dialect.HOSTS) {
      throw new IllegalArgumentException(
          "--dialect hosts is for a block list, and takes no --column");
    }
    if (column == null && endColumn != null) {
      throw new IllegalArgumentException(
          "--end-column needs --column, for each range's first address");
    }
    if (column != null && column.stream().anyMatch(String::isBlank)) {
      throw new IllegalArgumentException("--column needs a name or a number");
    }
  }

  void checkGoesWithLines(boolean lines) {
    if (lines && column != null) {
      throw new IllegalArgumentException(
          "--lines takes whole lines, so it cannot go with --column");
    }
  }

  KeyList applyTo(KeyList given) {
    if (column != null) {
      KeyList table = asTable(given, column.toArray(String[]::new));
      if (endColumn == null) {
        return table;
      }
      return isNumber(endColumn)
          ? table.withEndColumn(Integer.parseInt(endColumn))
          : table.withEndColumn(endColumn);
    }
    return dialect == null ? asText(given) : asText(given).withDialect(dialect);
  }

  /** For a list that is no table, although another list of the command is. */
  KeyList asLines(KeyList given) {
    return dialect == Dialect.HOSTS ? asText(given).withDialect(dialect) : asText(given);
  }

  KeyList asTable(KeyList given, String... columns) {
    KeyList list = given;
    for (String each : columns) {
      list = isNumber(each) ? list.andColumn(Integer.parseInt(each)) : list.andColumn(each);
    }
    list = delimiter == null ? list : list.withDelimiter(delimiter);
    list = dialect == null || dialect == Dialect.HOSTS ? list : list.withDialect(dialect);
    return asText(list).withHeader(header);
  }

  static boolean isNumber(String column) {
    return column.matches("[0-9]{1,9}");
  }

  private KeyList asText(KeyList given) {
    KeyList list = tempDir == null ? given : given.withTempDir(tempDir);
    return encoding == null ? list : list.withEncoding(encoding);
  }
}
