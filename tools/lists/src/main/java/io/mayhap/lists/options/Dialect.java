package io.mayhap.lists.options;

import java.util.Locale;

/**
 * What wrote a list that could be read in two ways. For a table, that is how it protects the
 * delimiters and line breaks inside its cells.
 */
public enum Dialect {
  /** By quotes around the cell, as spreadsheets do. A backslash is an ordinary character. */
  CSV,
  /**
   * Not at all, as in the default output of sqlite3. Quotes are ordinary characters too. In a block
   * list, whatever follows a name or a real address is a note.
   */
  PLAIN,
  /** By backslashes, as PostgreSQL's COPY does in its text format. */
  POSTGRES,
  /** By backslashes, as MySQL's INTO OUTFILE and {@code mysql --batch} do. */
  MYSQL,
  /** No table, but a block list in which all the words after an address are names. */
  HOSTS;

  /** Returns the name that the command line uses. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
