package io.mayhap.internal.family.gbf;

import static io.mayhap.internal.family.gbf.Gbf.UNKNOWNS;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.StoredFilter;
import io.mayhap.internal.family.Bases;
import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.family.Stash;
import java.util.List;

/** The sections of a {@code gbf} file, and the rules that they keep. */
final class GbfLayout extends Layout {
  final Bases bases;
  final long payload;
  final long seeds;
  private final long blocks;
  private final Stash stash;
  private final GbfKernel kernel;

  GbfLayout(StoredFilter filter, long routingOffset) throws DamagedFilterException {
    super(filter, routingOffset, "shards", UNKNOWNS);
    List<FileSection> sections = sections(filter, GbfPlan.COLUMNS);
    this.blocks = container.count(sections.get(0), UNKNOWNS);
    container.checkLength(sections.get(1), blocks);
    this.bases = Bases.of(container, sections.get(2), header.units(), blocks);
    this.stash = Stash.of(container, sections.get(3));
    this.payload = sections.get(0).offset();
    this.seeds = sections.get(1).offset();
    this.kernel = new GbfKernel(this);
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
    long hash = kernel.hash(key);
    bases.require(container, Hashes.scale(hash, bases.ranges()));
    long place = kernel.locate(hash);
    if (place < 0) {
      stash.require(container, hash);
      return;
    }
    for (int choice = 0; choice < 2; choice++) {
      long block = GbfKernel.block(hash, place, choice);
      container.verifier().require(seeds + block, 1);
      container.verifier().require(payload + block * UNKNOWNS, UNKNOWNS);
    }
  }

  @Override
  public List<Excerpt> excerpts(long block) {
    return List.of(
        Excerpt.note("block " + block + ", in shard " + bases.rangeOf(container, block)),
        new Excerpt("seed", seeds + block, 1),
        new Excerpt("unknowns", payload + block * UNKNOWNS, UNKNOWNS));
  }
}
