package io.mayhap.spark.build;

import io.mayhap.internal.stages.RecordFile;
import io.mayhap.internal.stages.StageTask;
import io.mayhap.internal.stages.StagedPlan;
import io.mayhap.spark.files.WorkFolder;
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
      RangeKeys keys = new RangeKeys(plan, first, end, task);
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
              .formatted(solved.count(), keys(), folder.path()));
    }
  }

  Draft assemble(List<Solved> results) throws IOException {
    List<RecordFile.Saved> parts =
        results.stream().map(result -> folder.saved(result.attempt(), result.checksum())).toList();
    try (StageTask task = settings.openTask();
        OutputStream out = folder.write()) {
      return new Draft(WorkFolder.attempt(), plan().assemble(task, parts, out));
    }
  }

  private long keys() {
    return sorted.tally().count();
  }

  StagedPlan plan() {
    return settings.stages().plan(keys(), sorted.findings(), bits);
  }
}
