package io.mayhap.spark;

import io.mayhap.spark.query.SqlFunction;
import org.apache.spark.sql.SparkSessionExtensions;
import org.apache.spark.sql.SparkSessionExtensionsProvider;
import scala.runtime.BoxedUnit;

/**
 * Name this class in {@code spark.sql.extensions} to get {@code mayhap_may_contain(key, path[,
 * member])} and {@code mayhap_which(key, path)}.
 */
public final class MayhapExtensions implements SparkSessionExtensionsProvider {
  @Override
  public BoxedUnit apply(SparkSessionExtensions extensions) {
    SqlFunction.addTo(extensions);
    return BoxedUnit.UNIT;
  }
}
