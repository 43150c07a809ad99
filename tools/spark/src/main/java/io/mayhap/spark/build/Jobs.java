package io.mayhap.spark.build;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDDLike;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function0;
import org.apache.spark.util.Utils;

/** Runs a task on each partition, and brings back its small result. */
final class Jobs {
  private Jobs() {}

  /** Results travel as bytes, so that the application's choice of serializer does not matter. */
  static <T, R extends Serializable> List<R> run(
      JavaRDDLike<T, ?> input, Class<R> type, Function<Iterator<T>, R> task) throws IOException {
    return collect(input, task).stream()
        .map(bytes -> type.cast(Utils.deserialize(bytes, type.getClassLoader())))
        .toList();
  }

  /** Runs one task, on an executor. */
  static <R extends Serializable> R runOne(JavaSparkContext spark, Class<R> type, Function0<R> task)
      throws IOException {
    return run(spark.parallelize(List.of(0), 1), type, unused -> task.call()).getFirst();
  }

  private static <T> List<byte[]> collect(
      JavaRDDLike<T, ?> input, Function<Iterator<T>, ? extends Serializable> task)
      throws IOException {
    try {
      return input
          .mapPartitions(items -> List.of(Utils.serialize(task.call(items))).iterator())
          .collect();
    } catch (Exception e) {
      // Scala throws this checked exception without declaring it.
      Throwable cause = e instanceof SparkException ? e.getCause() : null;
      if (cause instanceof IOException || cause instanceof UncheckedIOException) {
        throw new IOException(cause.getMessage(), e);
      }
      if (cause instanceof IllegalArgumentException) {
        throw new IllegalArgumentException(cause.getMessage(), e);
      }
      if (cause instanceof IllegalStateException) {
        throw new IllegalStateException(cause.getMessage(), e);
      }
      throw e;
    }
  }
}
