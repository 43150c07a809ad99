package io.mayhap.spark.build;

import io.mayhap.internal.stages.BuildStages;
import io.mayhap.internal.stages.KeyHasher;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.function.Consumer;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Turns one partition's rows into the shuffle's records. A slice is an equal share of the routing
 * hashes' range. Its number keys arrays of its hashes or pairs; that plus the number of slices,
 * which Spark sends to the same task, keys the partition's {@link SourceReading}.
 */
final class RowHasher implements Iterator<Tuple2<Integer, long[]>> {
  private static final int FIRST_BATCH_WORDS = 1 << 10;
  private static final int MAX_BATCH_WORDS = 1 << 20;

  private final Iterator<InternalRow> rows;
  private final BuildStages stages;
  private final @Nullable Seats seats;
  private final int slices;
  private final KeyHasher hasher;
  private final Consumer<InternalRow> feed;
  private final HashTally tally = new HashTally();
  private final Queue<Tuple2<Integer, long[]>> ready = new ArrayDeque<>();
  private long[] batch = new long[FIRST_BATCH_WORDS];
  private int batchWords;
  private long[] scratch = {};
  private int seat;
  private boolean ended;

  RowHasher(
      Iterator<InternalRow> rows,
      DataType type,
      BuildStages stages,
      @Nullable Seats seats,
      int slices) {
    this.rows = rows;
    this.stages = stages;
    this.seats = seats;
    this.slices = slices;
    this.hasher = stages.hasher(this::take);
    this.feed = KeyRows.feeding(hasher, type);
  }

  @Override
  public boolean hasNext() {
    if (ready.isEmpty() && !ended) {
      // Sorting groups the batch by slice, and keeps a very common key from swamping one.
      int count = fillBatch();
      scratch = scratch.length < count ? new long[count] : scratch;
      queueSlices(stages.sortDistinct(batch, count, scratch));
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
    batchWords = 0;
    while (batchWords < MAX_BATCH_WORDS && rows.hasNext()) {
      InternalRow row = rows.next();
      seat = seats == null || row.isNullAt(0) ? 0 : seats.of(row);
      feed.accept(row);
    }
    return batchWords;
  }

  /** A row may give many hashes, so a batch can end a little past its limit. */
  private void take(long hash) {
    batch = batchWords == batch.length ? Arrays.copyOf(batch, 2 * batchWords) : batch;
    batch[batchWords] = hash;
    if (seats != null) {
      batch[batchWords + 1] = seat;
    }
    tally.add(batch, batchWords, stages.words());
    batchWords += stages.words();
  }

  private void queueSlices(int count) {
    int from = 0;
    while (from < count) {
      int slice = SortedSlices.sliceOf(batch[from], slices);
      int to = from;
      while (to < count && SortedSlices.sliceOf(batch[to], slices) == slice) {
        to += stages.words();
      }
      ready.add(new Tuple2<>(slice, Arrays.copyOfRange(batch, from, to)));
      from = to;
    }
  }

  private void queueReading() {
    long[] reading = new SourceReading(tally.count(), tally.sum(), hasher.findings()).toWords();
    for (int slice = 0; slice < slices; slice++) {
      ready.add(new Tuple2<>(slices + slice, reading));
    }
  }
}
