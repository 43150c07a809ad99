package io.mayhap.spark.build;

import io.mayhap.internal.stages.RecordFile;
import io.mayhap.internal.stages.StageTask;
import io.mayhap.internal.stages.StagedPlan;
import io.mayhap.spark.files.WorkFolder;
import io.mayhap.spark.query.Loan;
import io.mayhap.spark.query.PinnedFilter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/** The tasks that solve and assemble the counted keys at one number of bits. */
record SolvingRound(TaskSettings settings, WorkFolder folder, SortedSlices sorted, int bits)
    implements Serializable {

  /** The parts of the ranges that begin in one slice, and the keys that went into them. */
  record Solved(long attempt, long checksum, HashTally tally) implements Serializable {}

  /** An assembled filter. The attempt's file holds it only if its rate is acceptable. */
  record Draft(long attempt, double rate) implements Serializable {}

  /** The slices in which some range begins. */
  List<Integer> busySlices() {
    StagedPlan plan = plan();
    return IntStream.range(0, sorted.slices().size())
        .filter(slice -> sorted.rangesBefore(plan, slice + 1) > sorted.rangesBefore(plan, slice))
        .boxed()
        .toList();
  }

  Solved solve(int slice) throws IOException {
    StagedPlan plan = plan();
    long first = sorted.rangesBefore(plan, slice);
    long end = sorted.rangesBefore(plan, slice + 1);
    try (StageTask task = settings.openTask();
        OutputStream parts = folder.write()) {
      RangeKeys keys = new RangeKeys(plan, settings.stages().words(), first, end, task);
      for (int next = slice; next < sorted.slices().size() && !keys.isComplete(); next++) {
        sorted.slices().get(next).read(folder, keys);
      }
      long checksum = plan.solve(task, first, end, parts);
      return new Solved(WorkFolder.attempt(), checksum, keys.tally());
    }
  }

  /** Throws unless the solved ranges together hold exactly the keys that were counted. */
  void check(List<Solved> results) throws IOException {
    HashTally solved = new HashTally();
    results.forEach(result -> solved.add(result.tally().count(), result.tally().sum()));
    if (!solved.matches(sorted.tally())) {
      throw new IOException(
          "the %s keys that were solved are not the %s that were counted: files in %s were damaged"
              .formatted(solved.count(), sorted.tally().count(), folder.path()));
    }
  }

  Draft assemble(List<Solved> results) throws IOException {
    try (StageTask task = settings.openTask();
        OutputStream out = folder.write()) {
      return new Draft(WorkFolder.attempt(), plan().assemble(task, parts(results), out));
    }
  }

  /** Writes the store whose members share the finished filter, and returns the attempt. */
  long share(List<Solved> results, PinnedFilter filter, Seats seats) throws IOException {
    try (Loan loan = filter.borrowDraft();
        StageTask task = settings.openTask();
        OutputStream out = folder.write()) {
      plan().share(task, parts(results), loan.filter(), seats.names().value(), out);
      return WorkFolder.attempt();
    }
  }

  private List<RecordFile.Saved> parts(List<Solved> results) {
    return results.stream()
        .map(result -> folder.saved(result.attempt(), result.checksum()))
        .toList();
  }

  StagedPlan plan() {
    return settings.stages().plan(sorted.keys(), sorted.findings(), bits);
  }
}
