package io.mayhap.internal.family.slide;

import static io.mayhap.internal.container.LittleEndian.U8;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.container.StoredFilter;
import io.mayhap.internal.family.Bases;
import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.Stash;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sections of a {@code slide} filter, and the rules that they keep. */
final class SlideLayout extends Layout {
  final long first;
  final long second;
  final long marks;
  final Bases bases;
  final long bins;
  final int blockBytes;

  /** The filter that a key must pass too, if there is one. */
  final @Nullable SlideLayout veto;

  private final long firstBlocks;
  private final Stash stash;
  private final SlideKernel kernel;

  /** Checks the names of the sections, among which may be a universe's and a veto's. */
  static SlideLayout of(StoredFilter filter, SlideScheme scheme) throws DamagedFilterException {
    FilterHeader header = filter.header();
    List<String> own = SlidePlan.COLUMNS.stream().map(Plan.Column::name).toList();
    List<String> names = new ArrayList<>(own);
    if (header.universe().isPresent()) {
      names.addFirst(FileSection.UNIVERSE);
      if (filter.sections().size() > names.size()) {
        own.forEach(name -> names.add(Veto.PREFIX + name));
      }
    }
    List<FileSection> sections = filter.sectionsNamed(names);
    int start = names.indexOf(own.getFirst());
    List<FileSection> rest = sections.subList(start + own.size(), sections.size());
    SlideLayout veto = null;
    if (!rest.isEmpty()) {
      long blocks = filter.container().count(rest.getFirst(), Slide.blockBytes(Veto.BITS));
      var described =
          new FilterHeader(
              header.keys(),
              Veto.seed(header.seed()),
              0,
              header.family(),
              Veto.BITS,
              Math.max(1, blocks - 1),
              header.keyFields());
      veto = new SlideLayout(new StoredFilter(filter.container(), described, rest), scheme, null);
    }
    List<FileSection> first = sections.subList(start, start + own.size());
    return new SlideLayout(new StoredFilter(filter.container(), header, first), scheme, veto);
  }

  private SlideLayout(StoredFilter filter, SlideScheme scheme, @Nullable SlideLayout veto)
      throws DamagedFilterException {
    super(filter, scheme.routingOffset(filter.header().seed()), "windows", Slide.UNKNOWNS);
    long units = header.units();
    List<FileSection> sections = filter.sections();
    this.veto = veto;
    this.bins = units * Slide.UNKNOWNS;
    this.blockBytes = Slide.blockBytes(header.bits());
    this.firstBlocks = units == 1 ? 0 : units + 1;
    container.checkLength(sections.get(0), firstBlocks * blockBytes);
    long secondBlocks = container.count(sections.get(1), blockBytes);
    container.checkLength(sections.get(2), Slide.buckets(units));
    this.bases =
        Bases.of(container, sections.get(3), Math.ceilDiv(units, Slide.GROUP_BLOCKS), secondBlocks);
    this.stash = Stash.of(container, sections.get(4));
    this.first = sections.get(0).offset();
    this.second = sections.get(1).offset();
    this.marks = sections.get(2).offset();
    if (units == 1) {
      container.verifier().require(marks, 1);
      container.checkRange("the mark of a small set", mark(0), Slide.PAIRS, Slide.PAIRS);
    }
    this.kernel = new SlideKernel(this);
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
    return firstBlocks + bases.blocks();
  }

  @Override
  protected void validateRanges() throws DamagedFilterException {
    bases.validate(container);
    if (veto != null) {
      veto.validate();
    }
  }

  @Override
  public void require(long key) throws DamagedFilterException {
    long hash = kernel.hash(key);
    long bin = Hashes.scale(hash, bins);
    container.verifier().require(marks + (bin >>> Slide.BUCKET_BITS), 1);
    if (isBumped(bin)) {
      bases.require(container, bin >>> Slide.GROUP_BITS);
    }
    long place = kernel.locate(hash);
    if (place < 0) {
      stash.require(container, hash);
    } else {
      container
          .verifier()
          .require(SlideKernel.window(place), (long) Slide.WINDOW_BLOCKS * blockBytes);
    }
    if (veto != null && kernel.passesAlone(key)) {
      veto.require(key);
    }
  }

  /** The blocks of the second systems are counted after those of the first. */
  @Override
  public List<Excerpt> excerpts(long block) {
    if (block >= firstBlocks) {
      long own = block - firstBlocks;
      return List.of(
          Excerpt.note(
              "block "
                  + block
                  + ", in the second system of group "
                  + bases.rangeOf(container, own)),
          new Excerpt("unknowns", second + own * blockBytes, blockBytes));
    }
    long bucket = Math.min(block * Slide.UNKNOWNS, bins - 1) >>> Slide.BUCKET_BITS;
    return List.of(
        Excerpt.note(
            "block "
                + block
                + ", in bucket "
                + bucket
                + ", which bumps "
                + 2 * Math.min(mark(bucket), Slide.PAIRS)
                + " bins"),
        new Excerpt("unknowns", first + block * blockBytes, blockBytes));
  }

  boolean isBumped(long bin) {
    return Slide.pairOf(bin) < mark(bin >>> Slide.BUCKET_BITS);
  }

  int mark(long bucket) {
    return Byte.toUnsignedInt(container.bytes().get(U8, marks + bucket));
  }
}
