package io.mayhap.family.ribbon;

import io.mayhap.family.Bases;
import io.mayhap.family.Facts;
import io.mayhap.family.Hashes;
import io.mayhap.family.Kernel;
import io.mayhap.family.Layout;
import io.mayhap.family.Plan.Column;
import io.mayhap.family.Stash;
import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.container.Container;
import io.mayhap.format.container.Section;
import java.util.List;
import java.util.function.Function;

/** The sections of a ribbon file of either width, and the rules that they keep. */
final class RibbonLayout implements Layout {
  final Container container;
  final long routingOffset;
  final long solution;
  final int blockBytes;
  final Bases bases;
  final Stash stash;

  /** Empty for {@code ribbon64}, which never retries. */
  final Section seeds;

  private final int width;
  private final RibbonKernel kernel;

  RibbonLayout(
      Container container,
      long routingOffset,
      int width,
      List<Column> columns,
      Function<RibbonLayout, RibbonKernel> kernelOf)
      throws DamagedFilterException {
    this.container = container;
    this.routingOffset = routingOffset;
    this.width = width;
    this.blockBytes = container.header().bits() * width / Byte.SIZE;
    long shards = container.header().units();
    List<Section> sections = container.familySections(columns.stream().map(Column::name).toList());
    this.solution = sections.getFirst().offset();
    long blocks = container.count(sections.getFirst(), blockBytes);
    if (width == Ribbon.WIDE) {
      this.seeds = sections.get(1);
      container.checkLength(seeds, shards * Long.BYTES);
    } else {
      this.seeds = new Section("seeds", 0, 0);
    }
    this.bases = Bases.of(container, sections.get(sections.size() - 2), shards, blocks);
    this.stash = Stash.of(container, sections.getLast());
    this.kernel = kernelOf.apply(this);
  }

  @Override
  public Kernel kernel() {
    return kernel;
  }

  @Override
  public void validate() throws DamagedFilterException {
    bases.validate(container);
    stash.validate(container);
  }

  @Override
  public void require(long key) throws DamagedFilterException {
    long route = kernel.hash(key);
    long shard = Hashes.scale(route, bases.ranges());
    bases.require(container, shard);

    if (seeds.length() > 0) {
      container.verifier().require(seeds.offset() + shard * Long.BYTES, Long.BYTES);
    }
    long start = kernel.locate(route);
    if (start == Kernel.STASHED) {
      stash.require(container, route);
      return;
    }
    long first = kernel.blockOf(start, width);
    long last = kernel.blockOf(start + width - 1, width);
    container.verifier().require(first, last + blockBytes - first);
  }

  @Override
  public List<Fact> describe() {
    return Facts.of(container, "shards", blocks(), width, stash);
  }

  @Override
  public long blocks() {
    return bases.blocks();
  }

  @Override
  public List<String> dump(long block) {
    String heading =
        "block %s, in shard %s: a word of %s slots for each column"
            .formatted(block, bases.rangeOf(container, block), width);
    return Facts.hex(container, heading, solution + block * blockBytes, blockBytes);
  }
}
