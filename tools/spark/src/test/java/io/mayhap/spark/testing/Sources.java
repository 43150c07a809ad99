package io.mayhap.spark.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.LongAccumulator;

/** Columns named "value" whose tasks misbehave. Executors load this class without Mayhap. */
public final class Sources {
  private static final int PARTITIONS = 4;

  private Sources() {}

  /** The numbers from 0, through a task that suffers {@link Fault#READING}. */
  public static Dataset<Long> failing(SparkSession spark, long count, Path folder) {
    String armed = folder.toString();
    MapFunction<Long, Long> read =
        key -> {
          if (key == count / 3 && Fault.READING.strikes(Path.of(armed))) {
            throw new IOException("the source failed");
          }
          return key;
        };
    return spark.range(0, count, 1, PARTITIONS).map(read, Encoders.LONG());
  }

  /** The numbers from 0, each of which adds one to a counter whenever it is read. */
  public static Dataset<Long> counted(SparkSession spark, long count, LongAccumulator reads) {
    MapFunction<Long, Long> read =
        key -> {
          reads.add(1);
          return key;
        };
    return spark.range(0, count, 1, PARTITIONS).map(read, Encoders.LONG());
  }

  /** Other numbers each time that it is read. */
  public static Dataset<Long> changing(SparkSession spark, long count) {
    MapFunction<Long, Long> draw = unused -> ThreadLocalRandom.current().nextLong();
    return spark.range(0, count, 1, PARTITIONS).map(draw, Encoders.LONG());
  }
}
