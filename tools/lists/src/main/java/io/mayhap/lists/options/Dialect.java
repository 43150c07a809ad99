package io.mayhap.lists.options;

import java.util.Locale;

/** How a table protects the delimiters and line breaks inside its cells. */
public enum Dialect {
  /** By quotes around the cell, as spreadsheets do. A backslash is an ordinary character. */
  CSV,
  /** Not at all, as in the default output of sqlite3. Quotes are ordinary characters too. */
  PLAIN,
  /** By backslashes, as PostgreSQL's COPY does in its text format. */
  POSTGRES,
  /** By backslashes, as MySQL's INTO OUTFILE and {@code mysql --batch} do. */
  MYSQL;

  /** Returns the name that the command line uses. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
