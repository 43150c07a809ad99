package io.mayhap.internal.build;

import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.Plan;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Joins the parts of a plan's ranges, which must come in order, into a filter. */
public final class Assembly implements PartSink {
  private final Recipe recipe;
  private final long keys;
  private final int bits;
  private final Plan plan;
  private final List<Plan.Column> kinds;
  private final List<SectionWriter> columns = new ArrayList<>();
  private final long[] totals;
  private long parts;
  private double excessRates;

  /** The recipe has {@linkplain Recipe#learnt learnt} what the keys had to tell. */
  public Assembly(Recipe recipe, Values values, long keys, int bits, SpillPool pool)
      throws IOException {
    this.recipe = recipe;
    this.keys = keys;
    this.bits = bits;
    this.plan = recipe.plan(keys, bits);
    this.kinds = Stream.concat(plan.columns().stream(), values.columns().stream()).toList();
    for (Plan.Column column : kinds) {
      columns.add(new SectionWriter(pool));
      if (column.runningTotal()) {
        columns.getLast().append(Part.words(0));
      }
    }
    this.totals = new long[columns.size()];
  }

  public Plan plan() {
    return plan;
  }

  @Override
  public void add(Part part) throws IOException {

    for (int i = 0; i < columns.size(); i++) {
      byte[] piece = part.pieces().get(i);
      if (kinds.get(i).runningTotal()) {
        totals[i] += MemorySegment.ofArray(piece).get(U64, 0);
        piece = Part.words(totals[i]);
      }
      columns.get(i).append(piece);
    }
    excessRates += part.excessRate();
    parts++;
  }

  @Override
  public OutputStream rest(int column) {
    return columns.get(column);
  }

  /** The header of the finished filter. */
  public FilterHeader header() {
    if (parts != plan.ranges()) {
      throw new IllegalStateException(parts + " parts of " + plan.ranges() + " were assembled");
    }
    double rate = keys == 0 ? 0 : recipe.rate(keys, bits, excessRates / parts);
    int family = recipe.scheme().code();
    return new FilterHeader(
        keys, recipe.seed(), rate, family, bits, plan.units(), recipe.keyRules().toFields());
  }

  public FilterImage image() {
    FilterImage image = FilterImage.start(header(), recipe.labels());

    int own = plan.columns().size();
    put(0, own, image);
    if (recipe.keyRules().hasShapes()) {
      image.sections().put(FileSection.SHAPES, HashedContent.of(recipe.shapes().toBytes()));
    }
    put(own, columns.size(), image);
    return image;
  }

  private void put(int from, int to, FilterImage image) {
    for (int i = from; i < to; i++) {
      image.sections().put(kinds.get(i).name(), columns.get(i));
    }
  }

  /** Frees the parts of a filter that will not be written. */
  public void discard() {
    columns.forEach(SectionWriter::discard);
  }
}
