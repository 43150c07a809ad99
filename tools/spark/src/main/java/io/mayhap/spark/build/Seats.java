package io.mayhap.spark.build;

import static org.apache.spark.sql.functions.col;

import io.mayhap.internal.stages.BuildStages;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.catalyst.InternalRow;

/** The names of a store's members in the order of their seats, which every executor gets. */
record Seats(Broadcast<byte[][]> names) implements Serializable, AutoCloseable {
  /** Reads the pairs' names. Throws IllegalArgumentException for a bad one, or too many. */
  static Seats of(KeyRows pairs, JavaSparkContext spark) {
    List<byte[]> names =
        pairs
            .table()
            .select(KeyRows.NAME)
            .where(col(KeyRows.NAME).isNotNull())
            .distinct()
            .as(Encoders.BINARY())
            .takeAsList(BuildStages.MAX_MEMBERS + 1);
    return new Seats(spark.broadcast(BuildStages.seated(names)));
  }

  /** The seat for a pair that has a key. */
  int of(InternalRow pair) {
    if (pair.isNullAt(1)) {
      throw new IllegalArgumentException("a row has a key, but its member's name is null");
    }
    int seat = Arrays.binarySearch(names.value(), pair.getBinary(1), Arrays::compareUnsigned);
    if (seat < 0) {
      throw SourceReading.changed("the table gained a member after its names were read");
    }
    return seat;
  }

  @Override
  public void close() {
    names.destroy();
  }
}
