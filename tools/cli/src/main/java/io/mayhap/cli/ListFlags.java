package io.mayhap.cli;

import io.mayhap.lists.KeyList;
import io.mayhap.lists.options.Dialect;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options with which both build and query read a list. */
final class ListFlags {
  @Option(
      names = "--column",
      paramLabel = "NAME|NUMBER",
      description = "Read a table, whose keys are in this column. The first is 1.")
  @Nullable String column;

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
          "What wrote the table: ${COMPLETION-CANDIDATES}. Default: csv, unless in doubt.")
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
          "Where what does not fit in memory goes. Default: beside the filter for a build, and else the system's.")
  @Nullable Path tempDir;

  void check() {
    if (column == null && (header || delimiter != null)) {
      throw new IllegalArgumentException("--header and --delimiter need --column");
    }
    if (column != null && column.isBlank()) {
      throw new IllegalArgumentException("--column needs a name or a number");
    }
  }

  KeyList applyTo(KeyList given) {
    KeyList list = given.withHeader(header);
    if (column != null) {
      list =
          column.matches("[0-9]{1,9}")
              ? list.withColumn(Integer.parseInt(column))
              : list.withColumn(column);
    }
    list = delimiter == null ? list : list.withDelimiter(delimiter);
    list = dialect == null ? list : list.withDialect(dialect);
    list = tempDir == null ? list : list.withTempDir(tempDir);
    return encoding == null ? list : list.withEncoding(encoding);
  }
}
