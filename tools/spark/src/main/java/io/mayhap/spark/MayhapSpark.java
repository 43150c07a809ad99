package io.mayhap.spark;

import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.StoreInfo;
import io.mayhap.spark.build.SparkBuild;
import io.mayhap.spark.query.SqlFunction;
import java.io.IOException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/** Builds a filter or a store from a table, and looks up a column in one. */
public final class MayhapSpark {
  private MayhapSpark() {}

  /**
   * Builds the file that one machine would build from the same keys. Nulls are skipped. If it
   * fails, the path keeps what it had.
   *
   * @param rows the table
   * @param column the name of the column that holds the keys
   * @param path on a Hadoop file system that the driver and every executor can write
   * @param options the memory limit and temporary folder apply to each task
   * @return what was built
   * @throws IllegalArgumentException if the column's type, or one of its values, does not suit the
   *     key type
   * @throws IllegalStateException if there are too few keys, or they changed during the build
   * @throws IOException if the path cannot be written, or holds something other than a filter or
   *     store
   */
  public static FilterInfo build(Dataset<?> rows, String column, String path, FilterOptions options)
      throws IOException {
    return SparkBuild.filter(rows.select(column), null, path, options);
  }

  /**
   * Builds a filter in which another table's keys get "no", even if they are in the first table
   * too. That table is read once, on the executors, and may be of any size: as with {@link
   * io.mayhap.FilterBuilder#except(io.mayhap.KeySource)}, only the keys that the filter would pass
   * are kept, or all if they are hosts. Nulls are skipped in both tables.
   *
   * @param rows the table
   * @param column the name of the column that holds the keys
   * @param path on a Hadoop file system that the driver and every executor can write
   * @param options the memory limit and temporary folder apply to each task
   * @param exceptRows the table of exceptions
   * @param exceptColumn the name of its column that holds them
   * @return what was built
   * @throws IllegalArgumentException if either column's type, or one of its values, does not suit
   *     the key type
   * @throws IllegalStateException if there are too few keys, or they changed during the build
   * @throws IOException if the path cannot be written, or holds something other than a filter or
   *     store
   */
  public static FilterInfo build(
      Dataset<?> rows,
      String column,
      String path,
      FilterOptions options,
      Dataset<?> exceptRows,
      String exceptColumn)
      throws IOException {
    return SparkBuild.filter(rows.select(column), exceptRows.select(exceptColumn), path, options);
  }

  /**
   * Builds the store that {@link io.mayhap.SharedBuilder} would build from the same pairs of key
   * and name. A row with a null key only makes its member exist. The table is read twice, first for
   * its names, which the driver and each executor hold. If it fails, the path keeps what it had.
   *
   * @param rows the table
   * @param column the name of the column that holds the keys
   * @param nameColumn that of the column of members' names, which are strings, binary or integers
   * @param path on a Hadoop file system that the driver and every executor can write
   * @param options the memory limit and temporary folder apply to each task
   * @return what was built
   * @throws IllegalArgumentException if a column's type or a key does not suit, a name is illegal,
   *     a key has a null name, or the family is not {@code slide}
   * @throws IllegalStateException if there are too few keys, or they changed during the build
   * @throws IOException if the path cannot be written, or holds something other than a filter or
   *     store
   */
  public static StoreInfo buildStore(
      Dataset<?> rows, String column, String nameColumn, String path, FilterOptions options)
      throws IOException {
    return SparkBuild.store(rows, column, nameColumn, null, path, options);
  }

  /**
   * Builds a store in which another table's keys get "no" from every member. It throws as {@link
   * #buildStore(Dataset, String, String, String, FilterOptions)} does.
   *
   * @param rows the table
   * @param column the name of the column that holds the keys
   * @param nameColumn that of the column of members' names
   * @param path on a Hadoop file system that the driver and every executor can write
   * @param options the memory limit and temporary folder apply to each task
   * @param exceptRows the table of exceptions
   * @param exceptColumn the name of its column that holds them
   * @return what was built
   * @throws IOException if the path cannot be written, or holds something other than a filter or
   *     store
   */
  public static StoreInfo buildStore(
      Dataset<?> rows,
      String column,
      String nameColumn,
      String path,
      FilterOptions options,
      Dataset<?> exceptRows,
      String exceptColumn)
      throws IOException {
    return SparkBuild.store(
        rows, column, nameColumn, exceptRows.select(exceptColumn), path, options);
  }

  /**
   * Tests each value against the file that is at the path when the query is analysed. It is false
   * only for a key that is certainly absent, and so true for null and for a value that cannot be a
   * key of the file. A type or collation that does not suit the file fails the analysis.
   *
   * @param key the values
   * @param path a filter on any Hadoop file system
   * @return a boolean column without nulls
   */
  public static Column mayContain(Column key, String path) {
    return SqlFunction.MAY_CONTAIN.call(key, path);
  }

  /**
   * Does what {@link #mayContain(Column, String)} does, for one member of a store. A name that the
   * store lacks fails the analysis.
   *
   * @param key the values
   * @param path a store on any Hadoop file system
   * @param member the member's name, which is compared exactly
   * @return a boolean column without nulls
   */
  public static Column mayContain(Column key, String path, String member) {
    return SqlFunction.MAY_CONTAIN.call(key, path, member);
  }

  /**
   * Names the members for which {@link #mayContain(Column, String, String)} is true, in the order
   * of their UTF-8. A value that cannot be a key therefore gets every name, but null gets null.
   * Members whose key rules differ fail the analysis.
   *
   * @param key the values
   * @param path a store on any Hadoop file system
   * @return a column of arrays of strings
   */
  public static Column which(Column key, String path) {
    return SqlFunction.WHICH.call(key, path);
  }

  /**
   * Adds {@code mayhap_may_contain(key, path[, member])} and {@code mayhap_which(key, path)} to the
   * SQL of a running session, as {@link MayhapExtensions} does to every session.
   *
   * @param session the session
   */
  public static void register(SparkSession session) {
    SqlFunction.addTo(session);
  }
}
