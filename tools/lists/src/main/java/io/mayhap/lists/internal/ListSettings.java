package io.mayhap.lists.internal;

import io.mayhap.lists.options.Dialect;
import io.mayhap.lists.results.ListProgress;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** All that a user has said about a list. Only a new copy is ever changed. */
public final class ListSettings implements Cloneable {
  /** The delimiter of a table that has one column. No line holds it. */
  public static final char NO_DELIMITER = '\n';

  public @Nullable String columnName;

  /** Counted from 1; 0 if there is none. */
  public int columnNumber;

  public boolean header;
  public @Nullable Character delimiter;
  public @Nullable Dialect dialect;
  public @Nullable Charset encoding;
  public boolean verbatim;
  public @Nullable Long minCount;
  public boolean partial;
  public boolean everyLine;
  public @Nullable Path excluded;
  public @Nullable Path tempDir;
  public @Nullable ListProgress progress;
  public int threads = Runtime.getRuntime().availableProcessors();

  /** Throws if the settings do not go together. */
  public void check() {
    if (!isTable() && (header || delimiter != null || dialect != null)) {
      throw new IllegalArgumentException("a header, a delimiter and a dialect need a column");
    }
  }

  /**
   * Whether each line is some user's key, which must not pass for a signature or a byte order mark.
   */
  public boolean isConversation() {
    return everyLine && verbatim;
  }

  public boolean isTable() {
    return columnName != null || columnNumber > 0;
  }

  public Path tempDirOrSystems() {
    return tempDir == null ? Path.of(System.getProperty("java.io.tmpdir")) : tempDir;
  }

  @Override
  public ListSettings clone() {
    try {
      return (ListSettings) super.clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
