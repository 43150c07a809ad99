package io.mayhap.internal.family.ribbon;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.StoredFilter;
import io.mayhap.internal.family.Bases;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.family.Plan.Column;
import io.mayhap.internal.family.Stash;
import java.util.List;
import java.util.function.Function;

/** The sections of a ribbon file of either width, and the rules that they keep. */
final class RibbonLayout extends Layout {
  final Bases bases;
  final long solution;
  final int blockBytes;

  /** Empty for {@code ribbon64}, which never retries. */
  final FileSection seeds;

  private final int width;
  private final long blocks;
  private final Stash stash;
  private final RibbonKernel kernel;

  RibbonLayout(
      StoredFilter filter,
      long routingOffset,
      int width,
      List<Column> columns,
      Function<RibbonLayout, RibbonKernel> kernelOf)
      throws DamagedFilterException {
    super(filter, routingOffset, "shards", width);
    this.blockBytes = header.bits() * width / Byte.SIZE;
    long shards = header.units();
    List<FileSection> sections = sections(filter, columns);
    this.blocks = container.count(sections.getFirst(), blockBytes);
    if (width == Ribbon.WIDE) {
      container.checkLength(sections.get(1), shards * Long.BYTES);
    }
    this.bases = Bases.of(container, sections.get(sections.size() - 2), shards, blocks);
    this.stash = Stash.of(container, sections.getLast());
    this.width = width;
    this.solution = sections.getFirst().offset();
    this.seeds = width == Ribbon.WIDE ? sections.get(1) : new FileSection("seeds", 0, 0);
    this.kernel = kernelOf.apply(this);
  }

  @Override
  public Kernel kernel() {
    return kernel;
  }

  @Override
  public Stash stash() {
    return stash;
  }

  @Override
  public long blocks() {
    return blocks;
  }

  @Override
  protected void validateRanges() throws DamagedFilterException {
    bases.validate(container);
  }

  @Override
  public void require(long key) throws DamagedFilterException {
    long route = kernel.hash(key);
    long shard = kernel.shard(route);
    bases.require(container, shard);
    if (seeds.length() > 0) {
      container.verifier().require(seeds.offset() + shard * Long.BYTES, Long.BYTES);
    }
    long start = kernel.locate(route);
    if (start < 0) {
      stash.require(container, route);
      return;
    }
    long first = kernel.blockOf(start, width);
    long last = kernel.blockOf(start + width - 1, width);
    container.verifier().require(first, last + blockBytes - first);
  }

  @Override
  public List<Excerpt> excerpts(long block) {
    String heading =
        "block %s, in shard %s: a word of %s slots for each column"
            .formatted(block, bases.rangeOf(container, block), width);
    return List.of(new Excerpt(heading, solution + block * blockBytes, blockBytes));
  }
}
