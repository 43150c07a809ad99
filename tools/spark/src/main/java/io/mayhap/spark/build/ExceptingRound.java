package io.mayhap.spark.build;

import io.mayhap.internal.stages.ExceptionJoiner;
import io.mayhap.internal.stages.ExceptionSieve;
import io.mayhap.internal.stages.StageTask;
import io.mayhap.spark.files.WorkFolder;
import io.mayhap.spark.query.Loan;
import io.mayhap.spark.query.PinnedFilter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;

/** The tasks that give a solved filter its exceptions. */
record ExceptingRound(TaskSettings settings, WorkFolder folder, PinnedFilter solved, DataType type)
    implements Serializable {

  /** The file of one partition's keys that need a place in the table. */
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
    try (Loan loan = solved.borrowDraft();
        StageTask task = settings.openTask()) {
      ExceptionJoiner joiner = new ExceptionJoiner(loan.filter(), task);
      for (Kept kept : results) {
        try (InputStream in = folder.read(kept.attempt())) {
          joiner.add(in, kept.checksum());
        }
      }
      try (OutputStream out = folder.write()) {
        joiner.writeTo(out);
      }
      return WorkFolder.attempt();
    }
  }
}
