package io.mayhap.spark.build;

import io.mayhap.internal.stages.ExceptionSieve;
import io.mayhap.internal.stages.RecordFile;
import io.mayhap.internal.stages.StageTask;
import io.mayhap.spark.files.WorkFolder;
import io.mayhap.spark.query.Loan;
import io.mayhap.spark.query.PinnedFilter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;

/** The tasks that give a solved filter its exceptions. */
record ExceptingRound(
    TaskSettings settings,
    WorkFolder folder,
    SortedSlices sorted,
    PinnedFilter solved,
    DataType type)
    implements Serializable {

  /** The file of one partition's keys that need a place among the overrides. */
  record Kept(long attempt, long checksum) implements Serializable {}

  /** The finished filter, and how many keys it still matches at least. */
  record Joined(long attempt, long keysLeft) implements Serializable {}

  Kept sift(Iterator<InternalRow> rows) throws IOException {
    try (Loan loan = solved.borrowDraft();
        OutputStream out = folder.write()) {
      ExceptionSieve sieve = ExceptionSieve.of(loan.filter(), out);
      rows.forEachRemaining(KeyRows.feeding(sieve, type));
      return new Kept(WorkFolder.attempt(), sieve.checksum());
    }
  }

  Joined join(List<Kept> results) throws IOException {
    List<RecordFile.Saved> kept =
        results.stream().map(result -> folder.saved(result.attempt(), result.checksum())).toList();
    try (Loan loan = solved.borrowDraft();
        StageTask task = settings.openTask();
        OutputStream out = folder.write()) {
      ExceptionSieve.join(settings.stages(), loan.filter(), kept, task, out);
      return new Joined(WorkFolder.attempt(), keysLeft(task));
    }
  }

  /** Most exceptions may be false positives, so if too few keys seem left, they are counted. */
  private long keysLeft(StageTask overruled) throws IOException {
    long exceptions = overruled.sort(1);
    long fewest = Math.max(0, sorted.keys() - exceptions);
    if (settings.stages().isEnough(fewest)) {
      return fewest;
    }
    int words = settings.stages().words();
    for (Slice slice : sorted.slices()) {
      slice.read(
          folder,
          (hashes, count) -> {
            for (int i = 0; i < count / words; i++) {
              hashes[i] = hashes[i * words];
            }
            overruled.add(hashes, count / words);
            return true;
          });
    }
    return overruled.sort(1) - exceptions;
  }
}
