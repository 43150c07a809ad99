package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.cli.input.KeyForm;
import io.mayhap.cli.input.ListOptions;
import io.mayhap.options.KeyType;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options with which both build and query read a list. */
final class ListFlags {
  @Option(
      names = "--column",
      paramLabel = "NAME|NUMBER",
      description = "Read a CSV or TSV table, whose keys are in this column. The first is 1.")
  @Nullable String column;

  @Option(
      names = "--header",
      description = "With a column's number: the table's first row is a header.")
  boolean header;

  @Option(
      names = "--delimiter",
      paramLabel = "CHAR",
      converter = Converters.Delimiter.class,
      description = "What parts a table's cells. Default: its comma, semicolon or tab.")
  @Nullable Character delimiter;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      converter = Converters.Encoding.class,
      description = "The encoding of text that has no byte order mark. Default: UTF-8.")
  Charset encoding = UTF_8;

  static KeyForm formOf(KeyType type) {
    return switch (type) {
      case TEXT -> KeyForm.TEXT;
      case BYTES -> KeyForm.EXACT;
      case HEX -> KeyForm.DIGEST;
      case U64 -> KeyForm.NUMBER;
    };
  }

  ListOptions options(KeyForm form) {
    if (column == null && (header || delimiter != null)) {
      throw new IllegalArgumentException("--header and --delimiter need --column");
    }
    if (column != null && column.isBlank()) {
      throw new IllegalArgumentException("--column needs a name or a number");
    }
    return new ListOptions(
        form, encoding, column == null ? null : new ListOptions.Table(column, delimiter, header));
  }
}
