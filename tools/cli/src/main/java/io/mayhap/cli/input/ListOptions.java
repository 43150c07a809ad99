package io.mayhap.cli.input;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * How to read a list.
 *
 * @param encoding of text with no byte order mark
 * @param table null for one key a line
 */
public record ListOptions(KeyForm form, Charset encoding, @Nullable Table table) {
  /**
   * Where the keys stand in a table.
   *
   * @param column a name, or a number counted from 1
   * @param header whether the user says that a table with a numbered column has a header
   */
  public record Table(String column, @Nullable Character delimiter, boolean header) {}
}
