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
record ExceptingRound(TaskSettings settings, WorkFolder folder, PinnedFilter solved, DataType type)
    implements Serializable {

  /** The file of one partition's keys that need a place among the overrides. */
  record Kept(long attempt, long checksum) implements Serializable {}

  Kept sift(Iterator<InternalRow> rows) throws IOException {
    try (Loan loan = solved.borrowDraft();
        OutputStream out = folder.write()) {
      ExceptionSieve sieve = ExceptionSieve.of(loan.filter(), out);
      rows.forEachRemaining(KeyRows.feeding(sieve, type));
      return new Kept(WorkFolder.attempt(), sieve.checksum());
    }
  }

  /** Writes the finished filter, and returns the attempt that did so. */
  long join(List<Kept> results) throws IOException {
    List<RecordFile.Saved> kept =
        results.stream().map(result -> folder.saved(result.attempt(), result.checksum())).toList();
    try (Loan loan = solved.borrowDraft();
        StageTask task = settings.openTask();
        OutputStream out = folder.write()) {
      ExceptionSieve.join(loan.filter(), kept, task, out);
      return WorkFolder.attempt();
    }
  }
}
