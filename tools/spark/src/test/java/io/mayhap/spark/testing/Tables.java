package io.mayhap.spark.testing;

import static io.mayhap.spark.testing.Cluster.SPARK;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;

/** Small tables, and the files that one machine builds. */
public final class Tables {
  private Tables() {}

  /** A column "k" in two partitions, which the driver cannot evaluate by itself. */
  public static Dataset<Row> of(String type, List<?> values) {
    List<Row> rows = values.stream().map(v -> RowFactory.create(new Object[] {v})).toList();
    return SPARK.createDataFrame(
        JavaSparkContext.fromSparkContext(SPARK.sparkContext()).parallelize(rows, 2),
        StructType.fromDDL("k " + type));
  }

  public static Dataset<Row> of(long... keys) {
    return of("BIGINT", Arrays.stream(keys).boxed().toList());
  }

  public static byte[] onOneMachine(FilterOptions options, Consumer<FilterBuilder> keys)
      throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (FilterBuilder builder = FilterBuilder.to(out, options)) {
      keys.accept(builder);
      builder.finish();
    }
    return out.toByteArray();
  }

  public static void assertSameBytes(Path path, FilterOptions options, Consumer<FilterBuilder> keys)
      throws IOException {
    assertThat(Arrays.mismatch(Files.readAllBytes(path), onOneMachine(options, keys)))
        .as("the first byte that differs from what one machine builds")
        .isEqualTo(-1);
  }

  public static Path publish(Path path, FilterOptions options, Consumer<FilterBuilder> keys)
      throws IOException {
    try (FilterBuilder builder = FilterBuilder.to(path, options)) {
      keys.accept(builder);
      builder.finish();
    }
    return path;
  }

  public static List<String> names(Path folder) throws IOException {
    try (var files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }
}
