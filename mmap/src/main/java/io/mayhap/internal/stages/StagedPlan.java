package io.mayhap.internal.stages;

import io.mayhap.internal.build.Assembly;
import io.mayhap.internal.build.PlanRanges;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.family.Plan;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** How the counted keys are solved at one number of bits: in ranges, each by any task. */
public final class StagedPlan {
  private final Recipe recipe;
  private final long keys;
  private final int bits;
  private final Plan plan;

  StagedPlan(Recipe recipe, long keys, int bits) {
    this.recipe = recipe;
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
    task.hashes.solveTo(file, new PlanRanges(plan, first, end));
    return file.checksum();
  }

  public Assembler assembler(StageTask task) throws IOException {
    return new Assembler(new Assembly(recipe, keys, bits, task.pool), task.pool);
  }

  /** Whether a filter with this rate will do. */
  public boolean accepts(double rate) {
    return recipe.accepts(rate, keys, bits);
  }

  /** The bits to try after this rate was too high. Throws if there are no more. */
  public int moreBits(double rate) {
    return recipe.moreBits(keys, bits, rate);
  }

  /** Joins what {@link #solve} wrote, in the order of the ranges, into a file. */
  public static final class Assembler {
    private final Assembly assembly;
    private final SpillPool pool;

    private Assembler(Assembly assembly, SpillPool pool) {
      this.pool = pool;
      this.assembly = assembly;
    }

    public void add(InputStream parts, long checksum) throws IOException {
      PartFile.replay(parts, checksum, assembly);
    }

    /** The filter's rate, once all parts are added. */
    public double rate() {
      return assembly.header().rate();
    }

    public void writeTo(OutputStream out) throws IOException {
      assembly.image().writeTo(out, pool.newSpool());
    }
  }
}
