package io.mayhap.spark.build;

import io.mayhap.internal.stages.BuildStages;
import io.mayhap.internal.stages.KeyHasher;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.function.ToLongFunction;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.ByteType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.IntegerType;
import org.apache.spark.sql.types.LongType;
import org.apache.spark.sql.types.ShortType;
import scala.Tuple2;

/**
 * Turns one partition's rows into the shuffle's records. A slice is an equal share of the routing
 * hashes' range. Its number keys arrays of its hashes; that plus the number of slices, which Spark
 * sends to the same task, keys the partition's {@link SourceReading}.
 */
final class RowHasher implements Iterator<Tuple2<Integer, long[]>> {
  private static final int FIRST_BATCH_KEYS = 1 << 10;
  private static final int MAX_BATCH_KEYS = 1 << 20;

  private final Iterator<InternalRow> rows;
  private final int slices;
  private final KeyHasher hasher;
  private final ToLongFunction<InternalRow> hashOf;
  private final HashTally tally = new HashTally();
  private final Queue<Tuple2<Integer, long[]>> ready = new ArrayDeque<>();
  private long[] batch = new long[FIRST_BATCH_KEYS];
  private long[] scratch = {};
  private boolean ended;

  RowHasher(Iterator<InternalRow> rows, DataType type, KeyHasher hasher, int slices) {
    this.rows = rows;
    this.slices = slices;
    this.hasher = hasher;
    this.hashOf = hashReader(type, hasher);
  }

  @Override
  public boolean hasNext() {
    if (ready.isEmpty() && !ended) {
      // Sorting groups the batch by slice, and keeps a very common key from swamping one.
      int count = fillBatch();
      scratch = scratch.length < count ? new long[count] : scratch;
      queueSlices(BuildStages.sortDistinct(batch, count, scratch));
      ended = !rows.hasNext();
      if (ended) {
        queueReading();
      }
    }
    return !ready.isEmpty();
  }

  @Override
  public Tuple2<Integer, long[]> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return ready.remove();
  }

  private int fillBatch() {
    int count = 0;
    while (count < MAX_BATCH_KEYS && rows.hasNext()) {
      InternalRow row = rows.next();
      if (!row.isNullAt(0)) {
        batch = count == batch.length ? Arrays.copyOf(batch, 2 * count) : batch;
        long hash = hashOf.applyAsLong(row);
        tally.add(hash);
        batch[count++] = hash;
      }
    }
    return count;
  }

  private void queueSlices(int count) {
    int from = 0;
    while (from < count) {
      int slice = SortedSlices.sliceOf(batch[from], slices);
      int to = from + 1;
      while (to < count && SortedSlices.sliceOf(batch[to], slices) == slice) {
        to++;
      }
      ready.add(new Tuple2<>(slice, Arrays.copyOfRange(batch, from, to)));
      from = to;
    }
  }

  private void queueReading() {
    long[] reading = new SourceReading(tally.count(), tally.sum(), hasher.keyLength()).toWords();
    for (int slice = 0; slice < slices; slice++) {
      ready.add(new Tuple2<>(slices + slice, reading));
    }
  }

  private static ToLongFunction<InternalRow> hashReader(DataType type, KeyHasher hasher) {
    return switch (type) {
      case ByteType unused -> row -> hasher.ofLong(row.getByte(0));
      case ShortType unused -> row -> hasher.ofLong(row.getShort(0));
      case IntegerType unused -> row -> hasher.ofLong(row.getInt(0));
      case LongType unused -> row -> hasher.ofLong(row.getLong(0));
      case BinaryType unused -> row -> hasher.ofBytes(row.getBinary(0));
      default -> row -> hasher.ofUtf8(row.getUTF8String(0).getBytes());
    };
  }
}
