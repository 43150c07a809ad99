package io.mayhap.spark;

import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.spark.build.SparkBuild;
import io.mayhap.spark.query.SqlFunction;
import java.io.IOException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/** Builds a filter from a column, and tests a column against a filter. */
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
   * @throws IOException if the path cannot be written, or holds something other than a filter
   */
  public static FilterInfo build(Dataset<?> rows, String column, String path, FilterOptions options)
      throws IOException {
    return SparkBuild.run(rows.select(column), path, options);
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
    return SqlFunction.call(key, path);
  }

  /**
   * Adds {@code mayhap_may_contain(key, path)} to the SQL of a running session, as {@link
   * MayhapExtensions} does to every session.
   *
   * @param session the session
   */
  public static void register(SparkSession session) {
    SqlFunction.addTo(session);
  }
}
