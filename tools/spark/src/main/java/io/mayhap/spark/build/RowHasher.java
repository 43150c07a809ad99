package io.mayhap.spark.build;

import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.build.TaskHashes;
import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.keys.KeyEncoder;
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
  private final long routingOffset;
  private final KeyEncoder encoder;
  private final ToLongFunction<InternalRow> keyOf;
  private final HashTally tally = new HashTally();
  private final Queue<Tuple2<Integer, long[]>> ready = new ArrayDeque<>();
  private long[] batch = new long[FIRST_BATCH_KEYS];
  private long[] scratch = {};
  private boolean ended;

  RowHasher(Iterator<InternalRow> rows, DataType type, Recipe recipe, int slices) {
    this.rows = rows;
    this.slices = slices;
    this.routingOffset = recipe.routingOffset();
    this.encoder = KeyEncoder.forBuilding(recipe.keyRules());
    this.keyOf = keyReader(type, encoder);
  }

  @Override
  public boolean hasNext() {
    if (ready.isEmpty() && !ended) {
      // Sorting groups the batch by slice, and keeps a very common key from swamping one.
      int count = fillBatch();
      scratch = scratch.length < count ? new long[count] : scratch;
      queueSlices(TaskHashes.sortDistinct(batch, count, scratch));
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
        long hash = Mixer.scatter(keyOf.applyAsLong(row) + routingOffset);
        tally.add(hash);
        batch[count++] = hash;
      }
    }
    return count;
  }

  private void queueSlices(int count) {
    int from = 0;
    while (from < count) {
      long slice = Hashes.scale(batch[from], slices);
      int to = from + 1;
      while (to < count && Hashes.scale(batch[to], slices) == slice) {
        to++;
      }
      ready.add(new Tuple2<>((int) slice, Arrays.copyOfRange(batch, from, to)));
      from = to;
    }
  }

  private void queueReading() {
    long[] reading =
        new SourceReading(tally.count(), tally.sum(), encoder.rules().length()).toWords();
    for (int slice = 0; slice < slices; slice++) {
      ready.add(new Tuple2<>(slices + slice, reading));
    }
  }

  private static ToLongFunction<InternalRow> keyReader(DataType type, KeyEncoder encoder) {
    return switch (type) {
      case ByteType unused -> row -> row.getByte(0);
      case ShortType unused -> row -> row.getShort(0);
      case IntegerType unused -> row -> row.getInt(0);
      case LongType unused -> row -> row.getLong(0);
      case BinaryType unused ->
          row -> {
            byte[] bytes = row.getBinary(0);
            return encoder.encode(bytes, 0, bytes.length);
          };
      default ->
          row -> {
            byte[] utf8 = row.getUTF8String(0).getBytes();
            return encoder.encodeWritten(utf8, 0, utf8.length);
          };
    };
  }
}
