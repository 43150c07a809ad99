package io.mayhap.lists.internal;

import io.mayhap.lists.options.Dialect;
import io.mayhap.lists.results.ListProgress;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a user has said about a list. Only a new copy is ever changed. */
public final class ListSettings implements Cloneable {
  /** The delimiter of a table that has one column. No line holds it. */
  public static final char NO_DELIMITER = '\n';

  public List<Column> columns = List.of();
  public @Nullable Column endColumn;
  public @Nullable Column memberColumn;
  public List<Long> memberCounts = List.of();
  public boolean hasMembers;
  public boolean namesAsText;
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
    if (!isTable() && (header || delimiter != null || hasRanges())) {
      throw new IllegalArgumentException("a header, a delimiter and an end column need a column");
    }
    if (memberColumn != null && !isTable()) {
      throw new IllegalArgumentException("a member column needs a column of keys");
    }
    if (!hasMembers && (memberColumn != null || !memberCounts.isEmpty())) {
      throw new IllegalArgumentException("a list with members can only be given to addMembersTo");
    }
    if (hasRanges() && columns.size() > 1) {
      throw new IllegalArgumentException("an end column goes with just one column");
    }
    if (isTable() && dialect == Dialect.HOSTS) {
      throw new IllegalArgumentException("the dialect hosts is for a list with no column");
    }
  }

  /** The same, once it is known whether the list is to be read as a block list. */
  public void check(boolean isBlockList) {
    if (hasRanges() && !isBlockList) {
      throw new IllegalArgumentException(
          "an end column is for ranges that are added to a host filter");
    }
    boolean suitsBlockLists = dialect == Dialect.HOSTS || dialect == Dialect.PLAIN;
    if (!isTable() && dialect != null && !(isBlockList && suitsBlockLists)) {
      throw new IllegalArgumentException(
          "the dialect %s needs %s"
              .formatted(
                  dialect,
                  switch (dialect) {
                    case HOSTS -> "a block list that is added to a host filter";
                    case PLAIN -> "a column, or a block list that is added to a host filter";
                    case CSV, POSTGRES, MYSQL -> "a column";
                  }));
    }
  }

  /** What decides whether the words after an address are names or a note. */
  public @Nullable Dialect blockListDialect() {
    return isTable() ? null : dialect;
  }

  /**
   * Whether each line is some user's key, which must not pass for a signature or a byte order mark.
   */
  public boolean isConversation() {
    return everyLine && verbatim;
  }

  public boolean hasMemberPerFile() {
    return hasMembers && memberColumn == null && memberCounts.isEmpty();
  }

  /** Of those DIGEST:count lines that are added, if there is one. */
  public @Nullable Long leastCount() {
    return memberCounts.isEmpty()
        ? minCount
        : (Long) Math.max(memberCounts.getFirst(), minCount == null ? 0 : minCount);
  }

  public boolean hasRanges() {
    return endColumn != null;
  }

  public boolean isTable() {
    return !columns.isEmpty();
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
