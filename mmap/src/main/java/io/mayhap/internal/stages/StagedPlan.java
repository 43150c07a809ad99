package io.mayhap.internal.stages;

import io.mayhap.FilterFile;
import io.mayhap.internal.build.Assembly;
import io.mayhap.internal.build.FilterImage;
import io.mayhap.internal.build.PlanRanges;
import io.mayhap.internal.build.RangeSolver;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.build.Values;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.open.CopiedSections;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.open.ParsedFilter;
import io.mayhap.internal.store.StoreWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** How the counted keys are solved at one number of bits: in ranges, each by any task. */
public final class StagedPlan {
  private final Recipe recipe;
  private final Values values;
  private final long keys;
  private final int bits;
  private final Plan plan;

  StagedPlan(Recipe recipe, Values values, long keys, int bits) {
    this.recipe = recipe;
    this.values = values;
    this.keys = keys;
    this.bits = bits;
    this.plan = recipe.plan(keys, bits);
  }

  public long ranges() {
    return plan.ranges();
  }

  /** The range that a hash belongs to. It never falls as the unsigned hash rises. */
  public long rangeOf(long hash) {
    return plan.rangeOf(hash);
  }

  /**
   * Solves the ranges from {@code first} up to {@code end}, whose hashes the task was given once
   * each and in order. Writes their parts, and returns the checksum of what it wrote.
   */
  public long solve(StageTask task, long first, long end, OutputStream parts) throws IOException {
    PartFile file = new PartFile(parts);
    RangeSolver.solve(new PlanRanges(plan, first, end), values, task.hashes, task.pool, file);
    return file.checksum();
  }

  /**
   * Joins what {@link #solve} wrote, in the order of the ranges, and returns the filter's rate. It
   * writes the filter only if that rate will do. It is an ordinary filter, even if members are to
   * share it.
   */
  public double assemble(StageTask task, List<RecordFile.Saved> parts, OutputStream out)
      throws IOException {
    Assembly assembly = join(task, parts);
    double rate = assembly.header().rate();
    if (accepts(rate)) {
      FilterImage image = assembly.image();
      var unused = image.takeCodes();
      image.writeTo(out, task.pool.newSpool());
    }
    return rate;
  }

  /**
   * Writes the store whose members share a filter.
   *
   * @param filter what {@link #assemble} wrote from these parts, perhaps with exceptions
   * @param names from {@link BuildStages#seated}
   */
  public void share(
      StageTask task,
      List<RecordFile.Saved> parts,
      FilterFile filter,
      byte[][] names,
      OutputStream out)
      throws IOException {
    FilterImage image =
        CopiedSections.whole(ParsedFilter.of(FileBytes.wrap(filter.bytes(), "the new filter")));
    image.sections().putAll(join(task, parts).image().takeCodes());
    try (StoreWriter writer = new StoreWriter(task.pool.newScratch())) {
      writer.addBuilt(List.of(names), image);
      writer.finish(recipe.labels()).writeTo(out);
    }
  }

  /** Whether a filter with this rate will do. */
  public boolean accepts(double rate) {
    return recipe.accepts(rate, keys, bits);
  }

  /** The bits to try after this rate was too high. Throws if there are no more. */
  public int moreBits(double rate) {
    return recipe.moreBits(keys, bits, rate);
  }

  private Assembly join(StageTask task, List<RecordFile.Saved> parts) throws IOException {
    Assembly assembly = new Assembly(recipe, values, keys, bits, task.pool);
    for (RecordFile.Saved file : parts) {
      PartFile.replay(file, assembly);
    }
    return assembly;
  }
}
