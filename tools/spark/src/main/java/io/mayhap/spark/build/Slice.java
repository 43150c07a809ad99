package io.mayhap.spark.build;

import io.mayhap.internal.stages.StageTask;
import io.mayhap.spark.files.WorkFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Iterator;
import scala.Tuple2;

/** The file of one slice's distinct hashes or pairs, in order. They have so many keys. */
record Slice(long attempt, long keys, HashTally tally, SourceReading reading)
    implements Serializable {
  private static final int BATCH_KEYS = 1 << 13;

  /** Takes hashes a batch at a time, and says whether it wants more. */
  interface Reader {
    boolean take(long[] hashes, int count) throws IOException;
  }

  /** A task: sorts and counts what each {@link RowHasher} sent to one slice. */
  static Slice sort(
      Iterator<Tuple2<Integer, long[]>> records,
      int slices,
      TaskSettings settings,
      WorkFolder folder)
      throws IOException {
    try (StageTask task = settings.openTask()) {
      SourceReading reading = SourceReading.NOTHING;
      while (records.hasNext()) {
        Tuple2<Integer, long[]> record = records.next();
        if (record._1() < slices) {
          task.add(record._2(), record._2().length);
        } else {
          reading = reading.and(SourceReading.fromWords(record._2()));
        }
      }
      int words = settings.stages().words();
      long keys = task.sort(words);
      HashTally tally = new HashTally();
      try (OutputStream out = folder.write()) {
        task.drainTo(
            (hashes, count) -> {
              for (int i = 0; i < count; i += words) {
                tally.add(hashes, i, words);
              }
              ByteBuffer bytes =
                  ByteBuffer.allocate(count * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
              bytes.asLongBuffer().put(hashes, 0, count);
              out.write(bytes.array());
            });
      }
      return new Slice(WorkFolder.attempt(), keys, tally, reading);
    }
  }

  /** Reads until the reader has had enough. The caller's tally shows a cut or damaged file. */
  void read(WorkFolder folder, Reader reader) throws IOException {
    if (tally.count() == 0) {
      return;
    }
    byte[] bytes = new byte[BATCH_KEYS * Long.BYTES];
    long[] hashes = new long[BATCH_KEYS];
    try (InputStream in = folder.read(attempt)) {
      int count;
      do {
        count = in.readNBytes(bytes, 0, bytes.length) / Long.BYTES;
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(hashes, 0, count);
      } while (count > 0 && reader.take(hashes, count));
    }
  }
}
